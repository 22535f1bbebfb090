package org.graphshift.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.graphshift.contrast.Comparison;
import org.graphshift.contrast.Stability;
import org.graphshift.feature.Feature;
import org.graphshift.graph.Graph;
import org.graphshift.measure.Highest;
import org.graphshift.monitor.ContrastReport;
import org.graphshift.monitor.ContrastReport.Loading;
import org.jspecify.annotations.Nullable;

/** The result of {@code compare}, for people. */
final class ContrastText {
    private static final int SHOWN = 10;

    private ContrastText() {}

    static void print(
            PrintWriter out,
            List<Path> files,
            Comparison comparison,
            ContrastReport report,
            @Nullable Stability stability) {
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

        if (report.correlations()) {
            out.println("\n" + report.featureLearner() + " with " + report.contrastLearner()
                    + " has no loadings: the tables give each axis's correlation with the DeepGL features.");
        }
        out.println("\nWhat the target has and the background lacks" + alpha(report.alpha()));
        out.println("Dispersion ratio " + Text.number(report.dispersionRatio()) + ", where chance alone yields "
                + Text.number(report.chanceDispersionRatio()) + ". Bhattacharyya distance "
                + Text.number(report.bhattacharyya()) + ", KL divergence " + Text.number(report.klDivergence()) + ".");
        boolean sparse = comparison.contrast().settings().sparse() != null;
        List<Loading> loadings = sparse ? used(report.loadings()) : report.loadings();
        printLoadings(out, loadings, report.correlations(), stability);
        if (loadings.size() > SHOWN) {
            out.println("and " + Text.count(loadings.size() - SHOWN, "weaker feature") + "; --format json has all.");
        }
        if (stability != null) {
            out.println("A value holds if it keeps its sign in 95% of " + Text.count(stability.resamples(), "resample")
                    + " of the nodes. The range is that of the middle 90% on the first axis.");
        }
        out.println(Text.printable("Nodes that stand out most: " + outstanding(comparison)));

        out.println("\nWhat the background has and the target lacks"
                + alpha(report.reverse().alpha()));
        out.println("Dispersion ratio " + Text.number(report.reverse().dispersionRatio()) + ".");
        List<Loading> reverse = report.reverse().loadings();
        printLoadings(out, sparse ? used(reverse) : reverse, report.correlations(), null);
        if (!report.sampled().isEmpty()) {
            out.println("\nEstimated from a sample of nodes: " + String.join(", ", report.sampled())
                    + ". --exact uses every node.");
        }
    }

    private static String alpha(@Nullable Double alpha) {
        return alpha == null ? "" : " (alpha " + Text.number(alpha) + ")";
    }

    private static List<Loading> used(List<Loading> loadings) {
        return loadings.stream()
                .filter(loading -> loading.cpc().stream().anyMatch(value -> value != 0))
                .toList();
    }

    private static void printLoadings(
            PrintWriter out, List<Loading> loadings, boolean correlations, @Nullable Stability stability) {
        String axis = correlations ? "Axis " : "cPC ";
        Table table = new Table(cells(
                List.of(">" + axis + 1, ">" + axis + 2),
                stability == null ? List.of() : List.of("Range", "Holds"),
                List.of("Feature", "In words")));
        loadings.stream()
                .sorted(Loading.STRONGEST_FIRST)
                .limit(SHOWN)
                .forEach(loading -> table.row(cells(
                        loading.cpc().stream().map(Text::signed).toList(),
                        stability == null ? List.of() : resampled(stability, loading.feature(), axis),
                        List.of(
                                loading.feature(),
                                Feature.parse(loading.feature()).words()))));
        table.print(out);
    }

    private static List<String> resampled(Stability stability, String feature, String axis) {
        Stability.Range range = stability.loadings().stream()
                .filter(each -> each.feature().equals(feature))
                .findFirst()
                .orElseThrow();
        List<Boolean> holds = range.holds();
        return List.of(
                Text.signed(range.low().get(0)) + " to "
                        + Text.signed(range.high().get(0)),
                !holds.contains(false) ? "both" : holds.contains(true) ? axis + (holds.indexOf(true) + 1) : "no");
    }

    private static String[] cells(List<String> values, List<String> resampled, List<String> names) {
        return Stream.of(values, resampled, names).flatMap(List::stream).toArray(String[]::new);
    }

    private static String outstanding(Comparison comparison) {
        double[] scores = comparison.contrast().embedding().targetScores();
        return Highest.of(scores.length, SHOWN, node -> scores[node]).stream()
                .map(comparison.target().graph().nodes()::get)
                .collect(Collectors.joining(", "));
    }
}
