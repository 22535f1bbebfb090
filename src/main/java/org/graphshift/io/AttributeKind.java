package org.graphshift.io;

import java.util.EnumSet;
import java.util.Set;
import org.graphshift.event.BadInputException;
import org.graphshift.event.Numbers;

/** Finds from an attribute's cells whether it holds numbers or categories, and then reads them. */
final class AttributeKind {
    private static final double LARGEST = 1e100;

    /** With this many numbers to each word, the words are mistakes rather than categories. */
    private static final int NUMBERS_PER_MISTAKE = 9;

    private final Set<Numbers.Mark> marks = EnumSet.noneOf(Numbers.Mark.class);
    private long numbers;
    private long words;
    private boolean hasCodes;

    /** "None" is a marker among numbers, but may be a category. */
    static boolean isUnknown(String cell) {
        return cell.isEmpty() || (Cells.isMissing(cell) && !cell.equalsIgnoreCase("none"));
    }

    void see(String cell) {
        if (Numbers.digits(cell) >= 0) {
            numbers++;
            hasCodes |= NodeFile.isCode(cell);
        } else if (cell.equalsIgnoreCase("true") || cell.equalsIgnoreCase("false")) {
            numbers++;
        } else if (Numbers.isNumber(cell)) {
            numbers++;
            marks.add(Numbers.markShownBy(cell));
        } else if (!cell.isEmpty() && !Cells.isMissing(cell)) {
            words++;
        }
    }

    void add(AttributeKind other) {
        numbers += other.numbers;
        words += other.words;
        marks.addAll(other.marks);
    }

    /**
     * Whether the cells are numbers, with at most a few mistakes.
     *
     * @param column all that shares a column with this attribute, which in a list is every other
     */
    boolean isNumeric(AttributeKind column) {
        boolean isPlainlyText = hasCodes || (numbers == 0 && words > 1);
        return !isPlainlyText && (words == 0 || column.numbers >= NUMBERS_PER_MISTAKE * column.words);
    }

    /** The decimal mark that the numbers prove, if they agree. */
    Numbers.Mark mark() {
        boolean point = marks.contains(Numbers.Mark.POINT);
        return point == marks.contains(Numbers.Mark.COMMA)
                ? Numbers.Mark.UNKNOWN
                : point ? Numbers.Mark.POINT : Numbers.Mark.COMMA;
    }

    /** A cell of a numeric attribute; NaN if it is missing. */
    static double number(String name, String cell, Numbers.Mark mark, boolean mayGroupWithPoints) {
        long whole = Numbers.digits(cell);
        if (whole >= 0) {
            return (double) whole;
        }
        if (cell.isEmpty() || Cells.isMissing(cell)) {
            return Double.NaN;
        }
        if (cell.equalsIgnoreCase("true") || cell.equalsIgnoreCase("false")) {
            return cell.equalsIgnoreCase("true") ? 1 : 0;
        }
        try {
            if (mayGroupWithPoints && mark == Numbers.Mark.UNKNOWN) {
                Numbers.checkPoint("value", cell);
            }
            double number = Numbers.parse("value", cell, mark);
            if (Math.abs(number) > LARGEST) {
                throw new BadInputException("the value is over 1e100");
            }
            return number;
        } catch (BadInputException e) {
            throw new BadInputException("for " + Notes.quoted(name) + ", " + e.getMessage());
        }
    }
}
