package org.graphshift.cli;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;

/** Values as people read them in a terminal. */
final class Text {
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069]");

    private Text() {}

    /** Users' text without the characters that a terminal would take as commands. */
    static String printable(String text) {
        return CONTROL.matcher(text).replaceAll("?");
    }

    static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** "1 window", "2 windows". */
    static String count(long count, String noun) {
        return count(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** Three significant digits, or a whole number; a dash for none. */
    static String number(@Nullable Double value) {
        if (value == null) {
            return "-";
        }
        return Math.abs(value) >= 100
                ? count(Math.round(value))
                : BigDecimal.valueOf(Math.rint(value * 1e4) / 1e4)
                        .round(new MathContext(3))
                        .stripTrailingZeros()
                        .toPlainString();
    }

    static String signed(double value) {
        return String.format(Locale.ROOT, "%+.2f", Math.rint(value * 100) / 100 + 0.0);
    }

    /** "; did you mean 'x'?", if one of the known words is close. */
    static String suggestion(String word, Collection<String> known) {
        LevenshteinDistance distance = LevenshteinDistance.getDefaultInstance();
        return known.stream()
                .sorted()
                .min(Comparator.comparingInt(candidate -> distance.apply(word, candidate)))
                .filter(closest -> distance.apply(word, closest) <= Math.max(2, word.length() / 3))
                .map(closest -> "; did you mean '" + closest + "'?")
                .orElse("");
    }
}
