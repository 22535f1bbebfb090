package org.graphshift.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.graphshift.cli.FormatOption.Format;
import org.graphshift.event.ServiceException;
import org.graphshift.monitor.Json;
import org.graphshift.monitor.WindowReport;

/** Prints window reports: JSON as they come, and text, whose columns must line up, at the end. */
final class ReportPrinter {
    private final Format format;
    private final PrintWriter out;
    private final Map<String, List<WindowReport>> held = new LinkedHashMap<>();
    private String separator = "[";

    ReportPrinter(Format format, PrintWriter out) {
        this.format = format;
        this.out = out;
    }

    void add(WindowReport report) {
        switch (format) {
            case TEXT ->
                held.computeIfAbsent(report.network(), network -> new ArrayList<>())
                        .add(report);
            case JSONL -> out.println(Json.text(report));
            case JSON -> out.print(separator + Json.text(report));
        }
        separator = ",\n";
        if (out.checkError()) {
            throw new ServiceException("the results could not be written to standard output");
        }
    }

    void finish() {
        if (format == Format.JSON) {
            out.println(separator.equals("[") ? "[]" : "]");
        }
        held.forEach((network, reports) -> {
            if (held.size() > 1) {
                out.println(Text.printable("Network " + network));
            }
            ReportText.print(out, reports);
        });
    }
}
