package org.graphshift.detect;

import java.math.BigDecimal;
import java.math.MathContext;

/** Numbers as a sentence has them. */
public final class Words {
    private Words() {}

    /** Whole from 10 up, and to two significant digits below. */
    public static String number(double value) {
        if (Math.abs(value) >= 10 && Math.abs(value) < 1e15) {
            return Long.toString(Math.round(value));
        }
        BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(2)).stripTrailingZeros();
        return Math.abs(value) < 10 ? rounded.toPlainString() : rounded.toString();
    }

    /** An expected count, in which less than a tenth is as good as none. */
    static String count(double value) {
        return number(Math.round(value * 10) / 10.0);
    }

    public static String percent(double share) {
        return count(100 * share) + "%";
    }

    /** With a capital and a full stop. */
    public static String sentence(String words) {
        return Character.toUpperCase(words.charAt(0)) + words.substring(1) + ".";
    }

    static String contacts(long count) {
        return count + (count == 1 ? " contact" : " contacts");
    }

    public static String people(int count) {
        return count == 1 ? "one person" : count + " people";
    }

    /** "12 contacts outside their group, against a usual 3". */
    static String against(double observed, String what, double usual) {
        return count(observed) + " " + (count(observed).equals("1") ? what.replaceFirst("contacts", "contact") : what)
                + ", against a usual " + count(usual);
    }

    /** "rose to 12 from a usual 3". */
    static String moved(double observed, double usual) {
        return (observed > usual ? "rose to " : "fell to ") + number(observed) + " from a usual " + number(usual);
    }

    static String movedShare(double observed, double usual) {
        return (observed > usual ? "rose to " : "fell to ") + percent(observed) + " from a usual " + percent(usual);
    }
}
