package org.graphshift.event;

import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;

/** The fast path for {@code 2024-02-05T09:30:20[.123][Z|+01:00]}, which is how nearly every record spells its time. */
final class IsoTimes {
    static final long NO_MATCH = Long.MIN_VALUE;

    private static final String SHAPE = "0000-00-00T00:00:00";

    private IsoTimes() {}

    /** Milliseconds since the epoch, or {@link #NO_MATCH} for any other spelling. */
    static long parse(String text, ZoneId zone) {
        if (!hasShape(text, 0, SHAPE) || text.startsWith("24", 11)) {
            return NO_MATCH;
        }
        int at = SHAPE.length();
        int millis = 0;
        if (hasShape(text, at, ".0")) {
            at++;
            for (int place = 100; hasShape(text, at, "0"); place /= 10) {
                millis += place * (text.charAt(at++) - '0');
            }
        }
        LocalDateTime local = LocalDateTime.of(
                100 * pair(text, 0) + pair(text, 2),
                pair(text, 5),
                pair(text, 8),
                pair(text, 11),
                pair(text, 14),
                pair(text, 17));
        int left = text.length() - at;
        ZoneOffset offset;
        if (left == 0) {
            offset = zone.getRules().getOffset(local);
        } else if (left == 1 && text.charAt(at) == 'Z') {
            offset = ZoneOffset.UTC;
        } else if (left == 6 && (hasShape(text, at, "+00:00") || hasShape(text, at, "-00:00"))) {
            int sign = text.charAt(at) == '-' ? -1 : 1;
            offset = ZoneOffset.ofHoursMinutes(sign * pair(text, at + 1), sign * pair(text, at + 4));
        } else {
            return NO_MATCH;
        }
        return local.toEpochSecond(offset) * 1000 + millis;
    }

    /** In a shape, 0 stands for any digit, and T for itself or a space. */
    private static boolean hasShape(String text, int from, String shape) {
        if (text.length() - from < shape.length()) {
            return false;
        }
        for (int i = 0; i < shape.length(); i++) {
            char expected = shape.charAt(i);
            char found = text.charAt(from + i);
            boolean fits = expected == '0'
                    ? found >= '0' && found <= '9'
                    : found == expected || (expected == 'T' && found == ' ');
            if (!fits) {
                return false;
            }
        }
        return true;
    }

    private static int pair(String text, int at) {
        return 10 * (text.charAt(at) - '0') + (text.charAt(at + 1) - '0');
    }
}
