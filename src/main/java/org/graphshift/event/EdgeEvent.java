package org.graphshift.event;

/**
 * One recorded contact. An instance is always valid: the constructor throws {@link BadInputException} otherwise.
 *
 * @param timeMillis when the contact began, since the epoch
 * @param durationMillis how long it lasted, over {@code [time, time + duration)}; 0 for a point in time
 */
public record EdgeEvent(
        String network, long timeMillis, long durationMillis, String source, String target, double weight) {

    public static final String DEFAULT_NETWORK = "default";

    public EdgeEvent {
        Limits.checkName("network", network);
        Limits.checkName("source", source);
        Limits.checkName("target", target);
        Limits.checkTime(timeMillis);
        if (durationMillis < 0) {
            throw new BadInputException("the contact ends before it starts");
        }
        if (durationMillis > Limits.MAX_DURATION.toMillis()) {
            throw new BadInputException("the contact lasts over " + Limits.MAX_DURATION.toDays() + " days");
        }
        Limits.checkWeight(weight);
    }
}
