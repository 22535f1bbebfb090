package org.graphshift.study;

import java.time.Duration;
import java.util.List;
import org.graphshift.event.BadInputException;
import org.graphshift.event.NodeUpdate;
import org.graphshift.window.Window;
import org.graphshift.window.Windowing;
import org.jspecify.annotations.Nullable;

/**
 * What the user knows about a study.
 *
 * @param close the time together in one day from which a contact is close
 */
public record StudySettings(Duration close, List<Exclusion> exclusions, List<Limit> limits) {
    public static final StudySettings DEFAULT = new StudySettings(Duration.ofMinutes(15), List.of(), List.of());

    private static final int MAX_LIMITS = 100;

    public StudySettings {
        if (close.isZero() || close.toDays() > 0) {
            throw new BadInputException("a close contact must take some time, and less than a day, such as 15m");
        }
        limits = limits.stream().distinct().toList();
        if (limits.size() > MAX_LIMITS) {
            throw new BadInputException("a network can have at most " + MAX_LIMITS + " limits");
        }
    }

    /** The first exclusion that a window touches, if any does. */
    public @Nullable Exclusion exclusionOf(Window window, Windowing windowing) {
        return exclusions.stream()
                .filter(days -> days.touches(window, windowing))
                .findFirst()
                .orElse(null);
    }

    /** Refuses a limit on a group that nobody is ever in, since it could never be exceeded. */
    public void checkGroups(List<NodeUpdate> nodes) {
        limits.forEach(limit -> limit.checkGroups(nodes));
    }
}
