package org.graphshift.io;

import java.util.List;
import java.util.regex.Pattern;
import org.graphshift.event.BadInputException;

/**
 * Refuses what a tool has left in place of an id, since it would make one node of many.
 *
 * @param haveDigits whether the column's ids do, so that NA is a missing value and not somebody's initials
 * @param takesAll whether the user has said that every id is meant
 */
record IdCheck(String noun, boolean haveDigits, boolean takesAll) {
    private static final Pattern ROUNDED = Pattern.compile("\\d([.,]\\d+)?E\\+\\d\\d");

    static IdCheck of(String noun, List<String> sample, TableFormat format) {
        return new IdCheck(
                noun, Cells.mostly(sample, id -> id.chars().anyMatch(Character::isDigit)), format.literalIds());
    }

    /** Runs twice for each event, so the usual id is passed on a look at two or three characters. */
    void check(String id) {
        int length = id.length();
        if (length == 0 || takesAll) {
            return;
        }
        if (Character.isDigit(id.charAt(length - 1))) {
            if (length > 4
                    && id.charAt(length - 3) == '+'
                    && ROUNDED.matcher(id).matches()) {
                throw new BadInputException("a spreadsheet has rounded the id of a " + noun + " to " + id
                        + "; format that column as text and save the file again");
            }
        } else if (haveDigits ? Cells.isMissing(id) : Cells.isError(id)) {
            throw new BadInputException("a " + noun + " is missing: " + Notes.quoted(id)
                    + " stands in its place; if that is an id, add --literal-ids");
        }
    }
}
