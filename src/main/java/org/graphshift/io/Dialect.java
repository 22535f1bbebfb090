package org.graphshift.io;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.graphshift.event.BadInputException;
import org.graphshift.event.Separator;
import org.jspecify.annotations.Nullable;

/**
 * How a text is cut into cells.
 *
 * @param hasHashtags whether ids start with {@code #}, so that only {@code #} and a space start a comment
 * @param hasDictionaries whether lines end in a dictionary of attributes, as NetworkX writes them
 */
record Dialect(Separator separator, boolean hasHashtags, boolean hasDictionaries) {
    private static final int LINES_TO_TRY = 100;
    private static final Pattern SPACES_THEN_DECIMAL_COMMA = Pattern.compile("([^,\\s]+\\s+){2,8}\\d+,\\d+\\s*");

    private static final Pattern DICTIONARY_AT_END = Pattern.compile("^[^{]*[ ,;\\t]\\{('.*)?}$");
    private static final Pattern WEIGHT_IN_DICTIONARY = Pattern.compile("'weight': (?:np\\.\\w+\\()?([^,})]*)");

    /** Finds the dialect from the first lines of a text. */
    static Dialect of(List<String> lines, @Nullable Separator given) {
        Dialect plain = new Dialect(Separator.COMMA, false, false);
        List<String> tried = lines.stream()
                .filter(line -> !line.isBlank() && !plain.isComment(line))
                .limit(LINES_TO_TRY)
                .toList();
        boolean hasDictionaries = Cells.mostly(tried, DICTIONARY_AT_END.asPredicate());
        List<String> bare = hasDictionaries
                ? tried.stream().map(Dialect::withWeightForDictionary).toList()
                : tried;
        Separator separator = given == null ? steadiest(bare.isEmpty() ? lines : bare) : given;
        boolean hasHashtags = lines.stream()
                .filter(line -> line.lastIndexOf('#') > 0 && (isHashtag(line) || !plain.isComment(line)))
                .anyMatch(line -> cells(separator, line).stream().skip(1).anyMatch(Dialect::isHashtag));
        return new Dialect(separator, hasHashtags, hasDictionaries);
    }

    String[] split(String line) {
        return separator.split(hasDictionaries ? withWeightForDictionary(line) : line);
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

    private static String withWeightForDictionary(String line) {
        int start = line.indexOf('{');
        Matcher weight = WEIGHT_IN_DICTIONARY.matcher(line);
        return start < 0 ? line : line.substring(0, start) + (weight.find(start) ? weight.group(1) : "1");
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
