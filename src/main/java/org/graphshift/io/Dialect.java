package org.graphshift.io;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.graphshift.event.BadInputException;
import org.graphshift.event.Separator;
import org.jspecify.annotations.Nullable;

/**
 * How a text is cut into cells.
 *
 * @param hasHashtags whether ids start with {@code #}, so that only {@code #} and a space start a comment
 */
record Dialect(Separator separator, boolean hasHashtags) {
    private static final int LINES_TO_TRY = 100;
    private static final Pattern SPACES_THEN_DECIMAL_COMMA = Pattern.compile("([^,\\s]+\\s+){2,8}\\d+,\\d+\\s*");

    /** Finds the dialect from the first lines of a text. */
    static Dialect of(List<String> lines, @Nullable Separator given) {
        Dialect plain = new Dialect(Separator.COMMA, false);
        List<String> tried = lines.stream()
                .filter(line -> !line.isBlank() && !plain.isComment(line))
                .limit(LINES_TO_TRY)
                .toList();
        Separator separator = given == null ? steadiest(tried.isEmpty() ? lines : tried) : given;
        boolean hasHashtags = lines.stream()
                .filter(line -> line.lastIndexOf('#') > 0 && isHashtag(line))
                .anyMatch(line -> cells(separator, line).stream().skip(1).anyMatch(Dialect::isHashtag));
        return new Dialect(separator, hasHashtags);
    }

    boolean isComment(String line) {
        int at = 0;
        while (at < line.length() && line.charAt(at) == ' ') {
            at++;
        }
        char first = at < line.length() ? line.charAt(at) : ' ';
        return first == '%' || (first == '#' && !(hasHashtags && isHashtag(line)) && !Cells.isError(line));
    }

    /** The cells of a line, or none if its quotes do not pair up. */
    static List<String> cells(Separator separator, String line) {
        try {
            return Arrays.asList(separator.split(line));
        } catch (BadInputException e) {
            return List.of();
        }
    }

    private static boolean isHashtag(String text) {
        return text.length() > 1 && text.charAt(0) == '#' && Character.isLetterOrDigit(text.charAt(1));
    }

    /** The first separator that cuts about as many lines into one number of cells as any does. */
    private static Separator steadiest(List<String> lines) {
        List<Separator> all = List.of(Separator.values());
        List<Integer> scores =
                all.stream().map(separator -> score(separator, lines)).toList();
        int first = 0;
        while (scores.get(first) < 0.7 * Collections.max(scores)) {
            first++;
        }
        return all.get(first);
    }

    private static int score(Separator separator, List<String> lines) {
        List<String> cut = lines.stream()
                .filter(line -> separator == Separator.SPACE || separator.occursIn(line))
                .toList();
        if (separator == Separator.COMMA && cut.stream().allMatch(SPACES_THEN_DECIMAL_COMMA.asMatchPredicate())) {
            return 0;
        }
        List<Integer> widths = cut.stream()
                .map(line -> cells(separator, line).size())
                .filter(width -> width > 1)
                .toList();
        int usual = Cells.commonest(widths);
        // Rows that leave out their last cells still speak for the separator, if less strongly.
        return widths.stream().mapToInt(width -> width == usual ? 4 : 3).sum();
    }
}
