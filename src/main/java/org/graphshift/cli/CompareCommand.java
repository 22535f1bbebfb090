package org.graphshift.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.graphshift.contrast.Comparison;
import org.graphshift.contrast.ContrastSettings;
import org.graphshift.contrast.Stability;
import org.graphshift.feature.FeatureSettings;
import org.graphshift.graph.Graph;
import org.graphshift.monitor.ContrastReport;
import org.graphshift.monitor.Json;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        description = "Find what sets one network apart from another.",
        footer = "%nExample:%n  graphshift compare tuesday.csv monday.csv --format json")
final class CompareCommand implements Runnable {
    /** One network's size, and where its nodes lie in the plane of the contrast. */
    private record Side(int nodes, int edges, List<Point> embedding) {}

    private record Point(String node, List<Double> cpc) {}

    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "TARGET", description = "The edges of the network to explain.")
    private Path target;

    @Parameters(index = "1", paramLabel = "BACKGROUND", description = "The edges of the network to set it against.")
    private Path background;

    @Option(
            names = "--nodes",
            arity = "2",
            paramLabel = "TARGET_NODES BACKGROUND_NODES",
            hideParamSyntax = true,
            description = "Node attribute files for the two networks.")
    private @Nullable List<Path> nodes;

    @Mixin
    private GraphInputOptions input;

    @Mixin
    private ContrastOptions options;

    @Option(names = "--stability", description = "Say which loadings keep their sign when the nodes are resampled.")
    private boolean resample;

    @Option(names = "--resamples", paramLabel = "N", description = "How many, for --stability. Default: 100.")
    private int resamples = 100;

    @Mixin
    private SaveFeaturesOption formulas;

    @Mixin
    private FormatOption output;

    @Mixin
    private ExportOption export;

    @Mixin
    private ReportOption page;

    @Override
    public void run() {
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        FeatureSettings features = options.features();
        ContrastSettings settings = options.contrast();
        Stability.checkResamples(resamples);
        page.open();
        formulas.open();
        List<Graph> graphs = input.readAll(List.of(target, background), nodes, err);
        export.open();
        Comparison comparison;
        ContrastReport report;
        Stability stability = null;
        try (Progress progress = new Progress(
                err,
                "Computing the features of "
                        + Text.count(
                                graphs.get(0).nodeCount() + (long) graphs.get(1).nodeCount(), "node"))) {
            comparison = Comparison.of(graphs.get(0), graphs.get(1), features, settings);
            progress.show("Finding the contrast that chance yields");
            report = ContrastReport.of(comparison.contrast(), comparison.target(), settings);
            if (resample) {
                progress.show("Resampling the nodes");
                stability = Stability.of(comparison.contrast(), resamples);
            }
            export.write(comparison);
            formulas.write(comparison.target().features());
        }
        if (output.format == FormatOption.Format.TEXT) {
            ContrastText.print(out, List.of(target, background), comparison, report, stability);
        } else {
            ObjectNode json = Json.tree(report);
            if (stability != null) {
                json.putPOJO("stability", stability);
            }
            json.putPOJO(
                    "target",
                    side(graphs.get(0), comparison.contrast().embedding().target()));
            json.putPOJO(
                    "background",
                    side(graphs.get(1), comparison.contrast().embedding().background()));
            out.println(Json.text(json));
        }
        page.write(List.of(target, background), comparison, report, err);
    }

    private static Side side(Graph graph, List<double[]> axes) {
        List<Point> points = IntStream.range(0, graph.nodeCount())
                .mapToObj(node -> new Point(graph.nodes().get(node), List.of(axes.get(0)[node], axes.get(1)[node])))
                .toList();
        return new Side(graph.nodeCount(), graph.edgeCount(), points);
    }
}
