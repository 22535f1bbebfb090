package org.graphshift.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.graphshift.embed.Features;
import org.graphshift.embed.Links;
import org.graphshift.event.BadInputException;
import org.graphshift.graph.Graph;
import org.graphshift.graph.GraphBuilder;
import org.graphshift.io.AttributeFile;
import org.graphshift.io.GraphFiles;
import org.graphshift.io.LabelFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Reads a network to embed, with its attributes and labels. */
final class EmbedInputOptions {
    /** The graph has every node of the edges and of the attributes. */
    record Attributed(Graph graph, Features features) {}

    @Option(
            names = {"--attributes", "--nodes"},
            paramLabel = "FILE",
            description = "Node attributes: a table with a row for each node, or a list of node,feature,value."
                    + " Default: those in the file of edges, if any.")
    private @Nullable Path attributes;

    @Option(names = "--labels", paramLabel = "FILE", description = "A table of node,label. Training never sees it.")
    private @Nullable Path labels;

    @Option(
            names = "--label-column",
            paramLabel = "NAME",
            description = "The column of labels: in --labels, or else among the attributes.")
    private @Nullable String labelColumn;

    @Mixin
    private GraphInputOptions input = new GraphInputOptions();

    Attributed read(Path edges, PrintWriter err) {
        Graph linked = input.read(edges, null, err);
        if (attributes == null) {
            Set<String> own = linked.attributes().columns().keySet();
            if (!own.isEmpty()) {
                err.println(edges + ": its nodes have the attributes " + Text.printable(String.join(", ", own)));
            }
            return new Attributed(linked, Features.of(linked));
        }
        Features features = new Features();
        AttributeFile.Sink sink = new AttributeFile.Sink() {
            @Override
            public void number(String node, String name, double value) {
                features.addNumber(node, name, value);
            }

            @Override
            public void category(String node, String name, String value) {
                features.addCategory(node, name, value);
            }
        };
        GraphFiles files = input.files();
        Set<String> ids = AttributeFile.read(
                attributes,
                files.format(),
                files.values().decimal(),
                new HashSet<>(linked.nodes()),
                sink,
                err::println);
        GraphBuilder whole = Links.undirected(linked.nodes(), linked.all(), linked.weighted());
        ids.forEach(whole::addNode);
        return new Attributed(whole.build(), features);
    }

    boolean hasLabels() {
        return labels != null || labelColumn != null;
    }

    /** Reads the labels. An attribute of their name, or that repeats them, is taken out of the features. */
    Map<String, String> takeLabels(Attributed network, PrintWriter err) {
        Path path = labels == null ? attributes : labels;
        LabelFile file = path == null
                ? carried(network.graph())
                : LabelFile.read(
                        path,
                        input.files().format(),
                        labelColumn,
                        new HashSet<>(network.graph().nodes()),
                        err::println);
        boolean isSameFile =
                attributes != null && path != null && absolute(path).equals(absolute(attributes));
        List<String> removed = new ArrayList<>();
        if ((file.hasHeader() || isSameFile) && network.features().remove(file.column())) {
            removed.add(file.column());
        }
        removed.addAll(network.features().removeCopiesOf(file.labels()));
        removed.forEach(name ->
                err.println("Left '" + Text.printable(name) + "' out of the attributes, since it holds the labels."));
        return file.labels();
    }

    private LabelFile carried(Graph graph) {
        String name = String.valueOf(labelColumn);
        List<String> cells = graph.attributes().columns().get(name);
        if (cells == null) {
            throw new BadInputException("the network has no attribute '" + name + "'"
                    + Text.suggestion(name, graph.attributes().columns().keySet()));
        }
        Map<String, String> known = new HashMap<>();
        for (int node = 0; node < cells.size(); node++) {
            known.put(graph.nodes().get(node), cells.get(node));
        }
        known.values().removeIf(String::isEmpty);
        return new LabelFile(name, true, known);
    }

    private static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }
}
