package org.graphshift.io;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/** Writes a vector for each node as CSV: {@code id,d1,d2,...}. */
public final class VectorFile {
    private static final int DECIMALS = 6;

    private VectorFile() {}

    /** The vectors' entries must be from -1 to 1. */
    public static void write(Writer out, List<String> nodes, int dimensions, IntFunction<float[]> vectorOf) {
        CsvWriter csv = GraphExport.csv(out);
        String[] cells = new String[1 + dimensions];
        Arrays.setAll(cells, column -> column == 0 ? "id" : "d" + column);
        csv.writeRecord(cells);
        double unit = Math.pow(10, DECIMALS);
        for (int node = 0; node < nodes.size(); node++) {
            cells[0] = GraphExport.safeInSpreadsheet(nodes.get(node));
            float[] vector = vectorOf.apply(node);
            for (int j = 0; j < dimensions; j++) {
                // Several times as fast as formatting a float, and never with an exponent.
                cells[1 + j] = BigDecimal.valueOf(Math.round(vector[j] * unit), DECIMALS)
                        .toString();
            }
            csv.writeRecord(cells);
        }
        try {
            csv.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
