package org.graphshift.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.graphshift.event.BadInputException;
import org.graphshift.metrics.OpenMetricsHistory;
import org.graphshift.monitor.WindowReport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Writes every window's metrics to a file, if the user names one. */
final class OpenMetricsOption {
    @Option(
            names = "--openmetrics",
            paramLabel = "FILE",
            description = "Write each window's metrics there, at its own date, for promtool to load into Prometheus.")
    private @Nullable Path path;

    private @Nullable OpenMetricsHistory history;

    /** Checks the file, so that a mistake shows before the work, and no file of events is taken for the output. */
    void open() {
        if (path == null) {
            return;
        }
        try {
            Files.write(path, new byte[0], StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            if (Files.size(path) > 0 && !isExport(path)) {
                throw new BadInputException("--openmetrics would overwrite " + path + ", which is no earlier export");
            }
        } catch (IOException e) {
            throw new BadInputException("--openmetrics cannot write " + path + ": " + e);
        }
        history = new OpenMetricsHistory();
    }

    void add(WindowReport report) {
        if (history != null) {
            history.add(report);
        }
    }

    void finish() {
        if (path != null && history != null) {
            try (Writer out = Files.newBufferedWriter(path)) {
                history.write(out);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private static boolean isExport(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            String start = new String(in.readNBytes(OpenMetricsHistory.START.length()), StandardCharsets.UTF_8);
            return start.equals(OpenMetricsHistory.START) || start.equals("# EOF\n");
        }
    }
}
