package org.graphshift.io;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.graphshift.event.Field;
import org.graphshift.event.Separator;
import org.jspecify.annotations.Nullable;

/**
 * What the user has said of how tables are laid out. What is null or empty is found from each file.
 *
 * @param columns a name for each column of contacts: a {@link Field}, {@code source.NAME}, {@code target.NAME} or {@code _}
 * @param fields the heading, or the path in JSON, of each field that has an unusual one
 * @param hasHeader whether a table of contacts starts with a header
 * @param nodeColumns a name for each column of a node file: {@code id}, an attribute's name or {@code _}
 * @param sheet the name of the sheet of contacts in a workbook
 * @param nodeSheet the name of the sheet of nodes in a workbook
 * @param literalIds whether ids such as NA are meant, and no missing values
 */
public record TableFormat(
        List<String> columns,
        Map<Field, String> fields,
        @Nullable Boolean hasHeader,
        List<String> nodeColumns,
        @Nullable Separator separator,
        Charset encoding,
        @Nullable String sheet,
        @Nullable String nodeSheet,
        boolean skipsBadRows,
        boolean literalIds) {

    public static final TableFormat DEFAULT = new TableFormat(
            List.of(), Map.of(), null, List.of(), null, StandardCharsets.UTF_8, null, null, false, false);

    /** What also holds for a file of badge assignments. */
    TableFormat forBadges() {
        return new TableFormat(List.of(), Map.of(), null, List.of(), null, encoding, null, null, false, literalIds);
    }

    /** What also holds for a node file, which is often saved apart from the contacts. */
    TableFormat forNodes() {
        return new TableFormat(
                List.of(), Map.of(), null, nodeColumns, null, encoding, nodeSheet, null, skipsBadRows, literalIds);
    }
}
