package org.graphshift.event;

import java.util.regex.Pattern;

/** Numbers as they are written in different countries. */
public final class Numbers {
    /** The decimal mark of a column. Where it is known, the other mark may group thousands. */
    public enum Mark {
        UNKNOWN,
        POINT,
        COMMA
    }

    private static final int MAX_CHARS = 100;
    private static final Pattern PLAIN = Pattern.compile("[-+]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][-+]?\\d{1,3})?");
    private static final Pattern COMMA_GROUPS = Pattern.compile("[-+]?[1-9]\\d{0,2}(,\\d{3})+(\\.\\d*)?");
    private static final Pattern POINT_GROUPS = Pattern.compile("[-+]?[1-9]\\d{0,2}(\\.\\d{3})+(,\\d*)?");
    private static final Pattern SPACE_GROUPS = Pattern.compile("[-+]?[1-9]\\d{0,2}([\\h'’]\\d{3})+([.,]\\d*)?");

    private Numbers() {}

    /** The value of up to 18 digits and nothing else; otherwise -1. */
    public static long digits(String text) {
        if (text.isEmpty() || text.length() > 18) {
            return -1;
        }
        long value = 0;
        for (int i = 0; i < text.length(); i++) {
            int digit = text.charAt(i) - '0';
            if (digit < 0 || digit > 9) {
                return -1;
            }
            value = 10 * value + digit;
        }
        return value;
    }

    /** Whether a text is a number without grouping, with either decimal mark. */
    public static boolean isPlain(String text) {
        return digits(text) >= 0 || matches(PLAIN, text);
    }

    public static boolean isNumber(String text) {
        return isPlain(text)
                || matches(COMMA_GROUPS, text)
                || matches(POINT_GROUPS, text)
                || matches(SPACE_GROUPS, text);
    }

    /** The decimal mark that a number proves: 0,5 and 1.234,5 prove a comma, and 1,234 proves nothing. */
    public static Mark markShownBy(String text) {
        boolean fitsPoint = isNumber(text) && (text.indexOf(',') < 0 || matches(COMMA_GROUPS, text));
        boolean fitsComma = isNumber(text) && (text.indexOf('.') < 0 || matches(POINT_GROUPS, text));
        return fitsPoint == fitsComma ? Mark.UNKNOWN : fitsPoint ? Mark.POINT : Mark.COMMA;
    }

    /** Reads a number, or throws a {@link BadInputException} that calls it {@code what}. */
    public static double parse(String what, String text, Mark mark) {
        long whole = digits(text);
        if (whole >= 0) {
            return (double) whole;
        }
        if (mark != Mark.COMMA && isDigitsAroundPoint(text)) {
            return Double.parseDouble(text);
        }
        return Double.parseDouble(withPoint(what, text, mark));
    }

    /** Spells a number with a decimal point and no grouping. */
    public static String withPoint(String what, String text, Mark mark) {
        if (!isNumber(text)) {
            throw new BadInputException("the " + what + (text.isEmpty() ? " is empty" : " is not a number"));
        }
        Mark shown = markShownBy(text);
        if (shown != Mark.UNKNOWN && mark != Mark.UNKNOWN && shown != mark) {
            throw new BadInputException("the " + what + " has another decimal mark than the rest of its column");
        }
        Mark used = shown == Mark.UNKNOWN ? mark : shown;
        if (used == Mark.UNKNOWN && text.indexOf(',') >= 0) {
            throw doubtful("comma", what);
        }
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if (next == (used == Mark.COMMA ? ',' : '.')) {
                plain.append('.');
            } else if (Character.isLetterOrDigit(next) || next == '-' || next == '+') {
                plain.append(next);
            }
        }
        return plain.toString();
    }

    /** Refuses a number such as 1.234, for a file in which the point cannot be taken for the decimal mark. */
    public static void checkPoint(String what, String text) {
        if (text.indexOf('.') >= 0 && isNumber(text) && markShownBy(text) == Mark.UNKNOWN) {
            throw doubtful("point", what);
        }
    }

    private static BadInputException doubtful(String mark, String what) {
        return new BadInputException("the " + mark + " in the " + what
                + " could mark decimals or thousands; say which with --decimal comma or --decimal point");
    }

    private static boolean isDigitsAroundPoint(String text) {
        int point = text.indexOf('.');
        int first = text.startsWith("-") ? 1 : 0;
        for (int i = first; i < text.length(); i++) {
            if (i != point && (text.charAt(i) < '0' || text.charAt(i) > '9')) {
                return false;
            }
        }
        return text.length() > first && point != first && text.length() <= MAX_CHARS;
    }

    private static boolean matches(Pattern pattern, String text) {
        return text.length() <= MAX_CHARS && pattern.matcher(text).matches();
    }
}
