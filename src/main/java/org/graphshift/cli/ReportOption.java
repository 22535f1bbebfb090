package org.graphshift.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.function.Function;
import org.graphshift.contrast.Comparison;
import org.graphshift.event.BadInputException;
import org.graphshift.graph.Snapshot;
import org.graphshift.insight.Insight;
import org.graphshift.monitor.ContrastReport;
import org.graphshift.monitor.Monitor;
import org.graphshift.monitor.MonitorSettings;
import org.graphshift.view.ReportFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Writes the page as one HTML file, if the user names one. */
final class ReportOption {
    @Option(
            names = "--report",
            paramLabel = "FILE.html",
            description = "Write the results as one web page that opens offline, with neutral labels for node ids.")
    private @Nullable Path path;

    @Option(names = "--with-ids", description = "Keep the real node ids and all attributes in the report.")
    private boolean withIds;

    private @Nullable ReportFile file;

    /** Checks the path, so that a mistake shows before the work rather than after it. */
    void open() {
        if (path == null) {
            if (withIds) {
                throw new BadInputException("--with-ids is about the report: add --report FILE.html");
            }
            return;
        }
        // "--report *.csv" would otherwise write over the first of the user's data files.
        if (!path.toString().matches("(?is).*\\.html?")) {
            throw new BadInputException("the name of the report must end in .html, unlike " + path);
        }
        if (Files.isDirectory(path) || !Files.isDirectory(folder(path)) || !Files.isWritable(folder(path))) {
            throw new BadInputException(
                    "cannot write the report to " + path + ": name a file in a folder that you can write to");
        }
        file = new ReportFile(withIds);
    }

    void add(Snapshot snapshot, Monitor.Step step, @Nullable Insight insight, MonitorSettings settings) {
        if (file != null) {
            file.add(snapshot, step, settings);
            if (insight != null) {
                file.add(insight);
            }
        }
    }

    void write(PrintWriter err) {
        if (file != null && path != null) {
            save(path, file.html(), err);
        }
    }

    /** Writes a page of the caller's making, who is told whether it may hold ids. */
    void write(Function<Boolean, String> html, PrintWriter err) {
        if (path != null) {
            save(path, html.apply(withIds), err);
        }
    }

    void write(List<Path> inputs, Comparison comparison, ContrastReport report, PrintWriter err) {
        if (file != null && path != null) {
            List<String> names = inputs.stream()
                    .map(input -> String.valueOf(input.getFileName()))
                    .toList();
            save(path, file.html(names, comparison, report), err);
        }
    }

    /** A temporary file is its owner's alone, and an earlier report stays whole if the writing fails. */
    private void save(Path to, String html, PrintWriter err) {
        try {
            Path draft = Files.createTempFile(folder(to), ".graphshift", ".tmp");
            try {
                Files.move(Files.writeString(draft, html), to, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write the report to " + to + ": " + e, e);
        }
        err.println(
                "Wrote " + to + (withIds ? ", with real ids." : ", with neutral labels; --with-ids keeps the ids."));
    }

    private static Path folder(Path file) {
        return file.toAbsolutePath().resolveSibling("").toAbsolutePath();
    }
}
