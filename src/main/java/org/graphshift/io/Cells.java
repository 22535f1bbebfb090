package org.graphshift.io;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.graphshift.event.Numbers;
import org.graphshift.event.SpeltTimes;
import org.graphshift.event.TimeParser;

/** What kind of thing a cell, or a column of cells, holds. */
final class Cells {
    private static final Set<String> MISSING = Set.of("na", "n/a", "nan", "null", "none", "<na>", "\\n", "-", ".", "?");
    private static final List<String> ERRORS =
            List.of("#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!");

    private Cells() {}

    /** A number, a date or a time of day: something that a header does not hold. */
    static boolean isValue(String cell) {
        return Numbers.isNumber(cell) || SpeltTimes.isDate(cell) || SpeltTimes.isTimeOfDay(cell);
    }

    /** Large enough to be a time since 1970. */
    static boolean isEpoch(String cell) {
        return Numbers.isPlain(cell) && Double.parseDouble(cell.replace(',', '.')) >= TimeParser.SMALLEST_EPOCH;
    }

    /** How R, pandas, databases and spreadsheets write that a number is missing. */
    static boolean isMissing(String cell) {
        return (cell.length() <= 4 && MISSING.contains(cell.toLowerCase(Locale.ROOT))) || isError(cell);
    }

    /** Whether a text starts with what a failed spreadsheet formula leaves. */
    static boolean isError(String text) {
        return text.startsWith("#") && ERRORS.stream().anyMatch(text::startsWith);
    }

    /** Whether over two thirds of the cells pass a test; the rest may be bad rows. */
    static boolean mostly(List<String> cells, Predicate<String> test) {
        int failuresLeft = (cells.size() - 1) / 3;
        for (String cell : cells) {
            if (!test.test(cell) && failuresLeft-- == 0) {
                return false;
            }
        }
        return !cells.isEmpty();
    }

    /** The number that occurs most, the greatest of them on a tie; 0 if there are none. */
    static int commonest(List<Integer> numbers) {
        Map<Integer, Integer> counts = new HashMap<>();
        int best = 0;
        int most = 0;
        for (int number : numbers) {
            int count = counts.getOrDefault(number, 0) + 1;
            counts.put(number, count);
            if (count > most || (count == most && number > best)) {
                best = number;
                most = count;
            }
        }
        return best;
    }

    /** The decimal mark that some numbers prove, if they agree. */
    static Numbers.Mark decimalMark(List<String> cells) {
        List<Numbers.Mark> shown = cells.stream()
                .filter(cell -> Numbers.digits(cell) < 0)
                .map(Numbers::markShownBy)
                .filter(mark -> mark != Numbers.Mark.UNKNOWN)
                .distinct()
                .toList();
        return shown.size() == 1 ? shown.get(0) : Numbers.Mark.UNKNOWN;
    }
}
