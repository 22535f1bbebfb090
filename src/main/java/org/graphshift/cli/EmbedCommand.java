package org.graphshift.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.graphshift.embed.DanrlCa;
import org.graphshift.embed.EmbedSettings;
import org.graphshift.embed.Embedded;
import org.graphshift.embed.Layout;
import org.graphshift.io.VectorFile;
import org.graphshift.neural.Matrix;
import org.graphshift.view.Scatter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        description = "Give each node a vector, from its links, attributes and community (DANRL-CA), as CSV.",
        footer = "%nExamples:%n  graphshift embed edges.csv --attributes words.csv > vectors.csv"
                + "%n  graphshift embed edges.csv --labels classes.csv --report vectors.html > vectors.csv")
final class EmbedCommand implements Runnable {
    /** Without ids, the name of a smaller group could be the name of a person. */
    private static final int LEAST_ANONYMOUS_GROUP = 3;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "EDGES", description = "The edges of the network.")
    private Path edges;

    @Mixin
    private EmbedInputOptions input;

    @Mixin
    private EmbedOptions options;

    @Mixin
    private ReportOption page;

    @Override
    public void run() {
        PrintWriter err = spec.commandLine().getErr();
        EmbedSettings settings = options.settings(EmbedSettings.Goal.GENERAL);
        page.open();
        EmbedInputOptions.Attributed network = input.read(edges, err);
        Map<String, String> labels = input.hasLabels() ? input.takeLabels(network, err) : Map.of();
        Embedded embedded;
        try (Progress progress = new Progress(err, "Weighing the attributes")) {
            embedded = new DanrlCa(settings, options.seed, progress::show)
                    .embed(network.graph(), network.features(), null);
        }
        err.println(EmbedOptions.describe(settings, embedded));
        Matrix vectors = embedded.vectors().matrix();
        VectorFile.write(spec.commandLine().getOut(), network.graph().nodes(), vectors.columns(), vectors::row);
        page.write(withIds -> picture(embedded, labels, withIds), err);
    }

    private String picture(Embedded embedded, Map<String, String> labels, boolean withIds) {
        List<String> ids = embedded.graph().nodes();
        IntFunction<String> groupOf = labels.isEmpty()
                ? node -> "community " + (1 + embedded.communities().labels()[node])
                : node -> labels.getOrDefault(ids.get(node), "");
        Layout layout = Layout.of(embedded.vectors(), options.seed);
        List<Scatter.Point> points = IntStream.range(0, layout.nodes().length)
                .mapToObj(i -> new Scatter.Point(
                        layout.places().row(i)[0],
                        layout.places().row(i)[1],
                        withIds ? ids.get(layout.nodes()[i]) : "",
                        groupOf.apply(layout.nodes()[i])))
                .toList();
        String caption = (points.size() < ids.size() ? "A random " + Text.count(points.size()) + " of " : "")
                + Text.count(ids.size(), "node")
                + ". Those with similar vectors lie together; long distances and the axes mean nothing."
                + " Point at a line of the legend to pick out its group.";
        return new Scatter(
                        "Node vectors of " + edges.getFileName(),
                        caption,
                        labels.isEmpty() ? "Community" : "Label",
                        points)
                .html(withIds ? 1 : LEAST_ANONYMOUS_GROUP);
    }
}
