package org.graphshift.event;

import java.time.Duration;

/** The bounds on one record. They keep every stored and published record under Kafka's size limit. */
public final class Limits {
    public static final int MAX_ID_CHARS = 256;
    public static final int MAX_RECORD_BYTES = 64 * 1024;
    public static final int MAX_NESTING = 32;
    public static final int MAX_ATTRIBUTES = 64;
    public static final double MIN_WEIGHT = 1e-30;
    public static final double MAX_WEIGHT = 1e30;
    public static final Duration MAX_DURATION = Duration.ofDays(366);

    /** How far past the present an event may be dated, to allow for clocks that run fast. */
    public static final Duration MAX_AHEAD = Duration.ofHours(1);

    /** 0001-01-02T00:00:00Z. */
    public static final long MIN_TIME_MILLIS = -62_135_510_400_000L;

    /** 9999-01-01T00:00:00Z. */
    public static final long MAX_TIME_MILLIS = 253_370_764_800_000L;

    private Limits() {}

    public static void checkRecord(int bytes) {
        if (bytes > MAX_RECORD_BYTES) {
            throw new BadInputException("the record has " + bytes + " bytes; the limit is " + MAX_RECORD_BYTES);
        }
    }

    public static void checkTime(long timeMillis) {
        if (timeMillis < MIN_TIME_MILLIS || timeMillis > MAX_TIME_MILLIS) {
            throw new BadInputException("the time is outside the years 1 to 9998");
        }
    }

    public static void checkWeight(double weight) {
        if (!(weight >= MIN_WEIGHT && weight <= MAX_WEIGHT)) {
            throw new BadInputException("the weight must be positive, from 1e-30 to 1e30");
        }
    }

    /** Refuses an empty or overlong name. The message leaves the name out, since it may be personal. */
    public static void checkName(String what, String name) {
        if (name.isEmpty()) {
            throw new BadInputException("the " + what + " is empty");
        }
        if (name.length() > MAX_ID_CHARS) {
            throw new BadInputException(
                    "the " + what + " has " + name.length() + " characters; the limit is " + MAX_ID_CHARS);
        }
    }
}
