package org.graphshift.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.graphshift.contrast.Comparison;
import org.graphshift.feature.Feature;
import org.graphshift.graph.Graph;
import org.graphshift.monitor.ContrastReport;
import org.graphshift.monitor.ContrastReport.Loading;

/** The result of {@code compare}, for people. */
final class ContrastText {
    private static final int SHOWN = 10;

    private ContrastText() {}

    static void print(PrintWriter out, List<Path> files, Comparison comparison, ContrastReport report) {
        Table networks = new Table("Network", "File", ">Nodes", ">Edges");
        List<Graph> graphs =
                List.of(comparison.target().graph(), comparison.background().graph());
        for (int i = 0; i < 2; i++) {
            networks.row(
                    i == 0 ? "target" : "background",
                    files.get(i).toString(),
                    Text.count(graphs.get(i).nodeCount()),
                    Text.count(graphs.get(i).edgeCount()));
        }
        networks.print(out);

        out.println("\nWhat the target has and the background lacks (alpha " + Text.number(report.alpha()) + ")");
        out.println("Dispersion ratio " + Text.number(report.dispersionRatio()) + ", where chance alone yields "
                + Text.number(report.chanceDispersionRatio()) + ". Bhattacharyya distance "
                + Text.number(report.bhattacharyya()) + ", KL divergence " + Text.number(report.klDivergence()) + ".");
        printLoadings(out, report.loadings());
        if (report.loadings().size() > SHOWN) {
            out.println("and " + Text.count(report.loadings().size() - SHOWN, "weaker feature")
                    + "; --format json has all.");
        }
        out.println(Text.printable("Nodes that stand out most: " + outstanding(comparison)));

        out.println("\nWhat the background has and the target lacks (alpha "
                + Text.number(report.reverse().alpha()) + ")");
        out.println("Dispersion ratio " + Text.number(report.reverse().dispersionRatio()) + ".");
        printLoadings(out, report.reverse().loadings());
        if (!report.sampled().isEmpty()) {
            out.println("\nEstimated from a sample of nodes: " + String.join(", ", report.sampled())
                    + ". --exact uses every node.");
        }
    }

    private static void printLoadings(PrintWriter out, List<Loading> loadings) {
        Table table = new Table(">cPC 1", ">cPC 2", "Feature", "In words");
        loadings.stream()
                .sorted(Loading.STRONGEST_FIRST)
                .limit(SHOWN)
                .forEach(loading -> table.row(
                        Text.signed(loading.cpc().get(0)),
                        Text.signed(loading.cpc().get(1)),
                        loading.feature(),
                        Feature.parse(loading.feature()).words()));
        table.print(out);
    }

    private static String outstanding(Comparison comparison) {
        double[] scores = comparison.contrast().embedding().targetScores();
        return IntStream.range(0, scores.length)
                .boxed()
                .sorted(Comparator.comparingDouble(node -> -scores[node]))
                .limit(SHOWN)
                .map(comparison.target().graph().nodes()::get)
                .collect(Collectors.joining(", "));
    }
}
