package org.graphshift.study;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.graphshift.event.BadInputException;
import org.graphshift.event.Names;
import org.graphshift.event.NodeUpdate;

/**
 * How much two groups may meet in one window, such as "ward A with ward B above 30 minutes".
 *
 * @param text as the user wrote it
 * @param above in minutes or contacts
 * @param each whether it holds for each person of the first group, and not for their total
 */
public record Limit(String text, Side first, Side second, double above, Unit unit, boolean each) {
    private static final int MAX_CHARS = 600;
    private static final int MOST_LISTED = 20;
    private static final Pattern FORM = Pattern.compile(
            "(.+?) with (.+) above (\\d{1,9}(?:\\.\\d{1,9})?) ?(m|min|minutes?|h|hours?|contacts?)( each)?",
            Pattern.CASE_INSENSITIVE);

    /** What a limit counts. */
    public enum Unit {
        MINUTES,
        CONTACTS;

        String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The people whose attribute has a value; anyone if the attribute is empty. */
    public record Side(String attribute, String value) {
        private static Side parse(String text, String whole) {
            if (text.strip().equalsIgnoreCase("anyone")) {
                return new Side("", "");
            }
            String[] parts = text.strip().split(text.contains("=") ? " *= *" : " +", 2);
            if (parts.length < 2 || parts[0].isEmpty() || parts[1].isEmpty()) {
                throw unreadable(whole);
            }
            return new Side(parts[0], parts[1]);
        }

        boolean isAnyone() {
            return attribute.isEmpty();
        }

        String words() {
            return isAnyone() ? "anyone" : attribute + " " + value;
        }
    }

    public static Limit parse(String given) {
        String text = Names.composed(given.strip());
        if (text.length() > MAX_CHARS) {
            throw new BadInputException("a limit can have at most " + MAX_CHARS + " characters");
        }
        Matcher form = FORM.matcher(text);
        if (!form.matches()) {
            throw unreadable(text);
        }
        char unit = Character.toLowerCase(form.group(4).charAt(0));
        return new Limit(
                text,
                Side.parse(form.group(1), text),
                Side.parse(form.group(2), text),
                Double.parseDouble(form.group(3)) * (unit == 'h' ? 60 : 1),
                unit == 'c' ? Unit.CONTACTS : Unit.MINUTES,
                form.group(5) != null);
    }

    void checkGroups(List<NodeUpdate> nodes) {
        List<Map<String, String>> all =
                nodes.stream().map(NodeUpdate::attributes).toList();
        for (Side side : List.of(first, second)) {
            SortedSet<String> values = sorted(all.stream().map(node -> node.get(side.attribute)));
            if (!side.isAnyone() && !values.contains(side.value)) {
                SortedSet<String> choices =
                        values.isEmpty() ? sorted(all.stream().flatMap(node -> node.keySet().stream())) : values;
                throw new BadInputException("the limit '" + text + "' could never be exceeded: "
                        + (values.isEmpty()
                                ? "there is no node attribute '" + side.attribute + "'"
                                : "nobody has the " + side.attribute + " '" + side.value + "'")
                        + (choices.isEmpty()
                                ? "; give some with --nodes"
                                : choices.size() > MOST_LISTED ? "" : "; choose from " + String.join(", ", choices)));
            }
        }
    }

    private static SortedSet<String> sorted(Stream<String> names) {
        return names.filter(Objects::nonNull)
                .filter(name -> !name.isEmpty())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static BadInputException unreadable(String text) {
        return new BadInputException("cannot read the limit '" + text + "': write it like 'ward A with ward B above 30"
                + " minutes' or 'role patient with anyone above 20 contacts each'");
    }
}
