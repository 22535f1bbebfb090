package org.graphshift.study;

import java.util.List;
import org.graphshift.detect.Words;

/** Numbers and lists as a report has them. */
final class Figures {
    private Figures() {}

    /** To two decimals, which for minutes is under a second. */
    static double rounded(double value) {
        return Math.rint(value * 100) / 100;
    }

    /** "1 minute", "2.5 minutes", given the plural. */
    static String amount(double value, String units) {
        String number = Words.number(value);
        return number + " " + (number.equals("1") ? units.substring(0, units.length() - 1) : units);
    }

    /** "a, b and c". */
    static String list(List<String> items) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }

    /** "rose by 15%, from 2242 to 2573". */
    static String moved(double before, double now) {
        if (Words.number(before).equals(Words.number(now))) {
            return "stayed at " + Words.number(now);
        }
        return (now > before ? "rose" : "fell")
                + (before > 0 && now > 0 && Math.abs(now / before - 1) >= 0.001
                        ? " by " + Words.percent(Math.abs(now / before - 1)) + ","
                        : "")
                + " from " + Words.number(before) + " to " + Words.number(now);
    }
}
