package org.graphshift.study;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * One way in which a window differs from the last one with contacts. It describes, and raises nothing.
 *
 * @param summary one plain sentence, which holds no node id
 * @param calibrated false while the network is learning, when nothing says whether such a difference is usual
 * @param nodes the people concerned, most first
 */
public record Difference(Kind kind, String summary, boolean calibrated, List<Person> nodes) {

    /** With some words before its full stop. */
    Difference ending(String words) {
        return new Difference(kind, summary.substring(0, summary.length() - 1) + words + ".", calibrated, nodes);
    }

    /** What differs, in the order in which it is told. */
    public enum Kind {
        COVERAGE,
        CONTACTS,
        MINUTES,
        CLOSE,
        CAME,
        LEFT,
        MIXING,
        PEOPLE;

        @JsonValue
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A person's contact time in this window and in the one before. */
    public record Person(String node, double minutes, double minutesBefore, Map<String, String> groups) {}
}
