package org.graphshift.study;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that a {@link Study} remembers of one network. Immutable, and bounded however long it runs. */
public final class StudyState {
    public static final StudyState INITIAL =
            new StudyState(new Parts(Past.NONE, SilenceWatch.CLEAR, LimitWatch.CLEAR, DetectorTrust.FULL));

    record Parts(Past past, SilenceWatch silences, LimitWatch limits, DetectorTrust trust) {}

    /**
     * The windows with contacts that were not excluded.
     *
     * @param sinceLocal when on the clock the first began
     * @param hours those of the last two weeks or so, newest first
     * @param running the silences that the last one ended in
     */
    record Past(long sinceLocal, Comparison.@Nullable Baseline last, List<Presence> hours, List<Silence> running) {
        static final Past NONE = new Past(0, null, List.of(), List.of());

        /** After a window that is left out, no silence goes on. */
        Past interrupted() {
            return new Past(sinceLocal, last, hours, List.of());
        }
    }

    private final Parts parts;

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    StudyState(Parts parts) {
        this.parts = parts;
    }

    @JsonValue
    Parts parts() {
        return parts;
    }
}
