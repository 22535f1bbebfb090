package org.graphshift.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.graphshift.cli.FormatOption.Format;
import org.graphshift.event.ServiceException;
import org.graphshift.insight.Insight;
import org.graphshift.monitor.Json;
import org.graphshift.monitor.WindowReport;
import org.jspecify.annotations.Nullable;

/** Prints window reports: JSON as they come, and text, whose columns must line up, at the end. */
final class ReportPrinter {
    private final Format format;
    private final PrintWriter out;
    private final Map<String, List<WindowReport>> held = new LinkedHashMap<>();
    private final Map<String, InsightText> insights = new HashMap<>();
    private String separator = "[";

    ReportPrinter(Format format, PrintWriter out) {
        this.format = format;
        this.out = out;
    }

    /** In JSON, an insight is the report's field "insights". */
    void add(WindowReport report, @Nullable Insight insight) {
        Object json = report;
        if (insight != null) {
            insights.computeIfAbsent(report.network(), network -> new InsightText())
                    .add(insight);
            json = Json.tree(report).putPOJO("insights", insight.withoutModel());
        }
        switch (format) {
            case TEXT ->
                held.computeIfAbsent(report.network(), network -> new ArrayList<>())
                        .add(report);
            case JSONL -> out.println(Json.text(json));
            case JSON -> out.print(separator + Json.text(json));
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
            if (insights.containsKey(network)) {
                out.println();
                insights.get(network).print(out);
            }
        });
    }
}
