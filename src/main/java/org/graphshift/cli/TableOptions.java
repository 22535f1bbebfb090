package org.graphshift.cli;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import org.graphshift.event.Separator;
import org.graphshift.event.ValueFormat;
import org.graphshift.io.TableFormat;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How files are laid out, where that cannot be told from the files. */
final class TableOptions {
    @Mixin
    private FieldOptions fields = new FieldOptions();

    @Option(
            names = "--header",
            negatable = true,
            description = "Whether the first row is a header, where that cannot be told.")
    private @Nullable Boolean header;

    @Option(
            names = "--separator",
            paramLabel = "NAME",
            description = "What divides cells: comma, tab, semicolon, pipe or space. Default: found from the file.")
    private @Nullable String separator;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "The encoding of text without a byte-order mark. Default: ${DEFAULT-VALUE}.")
    private Charset encoding = StandardCharsets.UTF_8;

    @Option(names = "--sheet", paramLabel = "NAME", description = "The sheet to read in a workbook that has several.")
    private @Nullable String sheet;

    @Option(
            names = "--node-columns",
            split = ",",
            paramLabel = "NAME",
            description = "What each column of the node file holds, in order: id, an attribute's name, validFrom,"
                    + " network, or _ to skip it.")
    private @Nullable List<String> nodeColumns;

    @Option(names = "--node-sheet", paramLabel = "NAME", description = "The sheet to read in a workbook of nodes.")
    private @Nullable String nodeSheet;

    @Option(
            names = "--skip-bad-rows",
            description = "Leave out and count rows that cannot be read, rather than refuse the input.")
    private boolean skipBadRows;

    @Option(names = "--literal-ids", description = "Take NA, null and the like as ids, and not as missing ones.")
    private boolean literalIds;

    TableFormat format() {
        return new TableFormat(
                fields.columns(),
                fields.fields(),
                header,
                nodeColumns == null ? List.of() : nodeColumns,
                separator == null ? null : FieldOptions.choice("--separator", separator, Separator.COMMA),
                encoding,
                sheet,
                nodeSheet,
                skipBadRows,
                literalIds);
    }

    ValueFormat values(ZoneId zone, LocalTime dayStart) {
        return fields.values(zone, dayStart);
    }
}
