package org.graphshift.cli;

import java.io.PrintWriter;
import org.graphshift.insight.Course;
import org.graphshift.insight.Insight;
import org.graphshift.io.EventSpool;
import org.graphshift.monitor.NetworkSettings;
import org.graphshift.monitor.WindowReport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        description = "Run the monitor over files of events, with no broker.",
        footer = "%nExample:%n  graphshift analyze contacts.csv --zone Europe/Paris")
final class AnalyzeCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Mixin
    private EventInputOptions input;

    @Mixin
    private MonitorOptions options;

    @Mixin
    private FormatOption output;

    @Mixin
    private ExportOption export;

    @Mixin
    private SaveFeaturesOption formulas;

    @Mixin
    private OpenMetricsOption metrics;

    @Mixin
    private ReportOption page;

    @Override
    public void run() {
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        NetworkSettings settings = options.settings();
        InsightChoice wanted = options.insights(false);
        page.open();
        formulas.open();
        try (EventSpool spool = input.read(
                network -> settings.of(network).windowing(),
                settings.shared().windowing().zone(),
                err)) {
            if (input.dryRun()) {
                return;
            }
            export.open();
            metrics.open();
            ReportPrinter printer = new ReportPrinter(output.format, out);
            try (Progress progress = new Progress(err, "Analysing")) {
                for (String network : spool.networks()) {
                    Course course = wanted.test(network) ? new Course() : null;
                    new Backtest(spool, network, settings.of(network)).run((snapshot, step) -> {
                        progress.show(
                                "Analysing " + network + ", " + step.report().windowStart());
                        WindowReport report = step.report();
                        Insight insight = course == null
                                ? null
                                : course.next(
                                        new Insight.Heading(
                                                network, report.windowStart(), report.windowEnd(), report.revision()),
                                        snapshot.timed());
                        export.write(step);
                        export.write(insight);
                        formulas.add(step);
                        metrics.add(report);
                        page.add(snapshot, step, insight, settings.of(network));
                        progress.around(() -> printer.add(report, insight));
                    });
                }
            }
            export.finish();
            printer.finish();
            metrics.finish();
            page.write(err);
            formulas.finish();
        }
    }
}
