package org.graphshift.benchmark;

import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import org.graphshift.TestGraphs;
import org.graphshift.benchmark.Workloads.Shape;
import org.graphshift.contrast.Comparison;
import org.graphshift.contrast.ContrastSettings;
import org.graphshift.feature.Feature;
import org.graphshift.feature.FeatureSettings;
import org.graphshift.graph.Graph;
import org.graphshift.graph.GraphBuilder;
import org.graphshift.graph.Snapshot;
import org.graphshift.measure.MeasureSettings;
import org.graphshift.monitor.ContrastReport;
import org.graphshift.monitor.ContrastSteps;

/** The contrast of a window in which one edge in a hundred changed, beside the same from scratch, in one warm JVM. */
record Reuse(long seed) {
    private static final int DEGREE = 20;
    private static final int WINDOWS = 3;

    void run() {
        measure("connected, exact paths", 8000, 1, 1);
        measure("connected, sampled paths", 100_000, 1, 1);
        measure("10 separate sites, changes in all", 30_000, 10, 10);
        measure("10 separate sites, changes in two", 30_000, 10, 2);
    }

    private void measure(String name, int nodes, int sites, int changing) {
        SplittableRandom random = new SplittableRandom(seed);
        int[][] edges = new int[nodes * DEGREE / 2][];
        int perSite = edges.length / sites;
        for (int edge = 0; edge < edges.length; edge++) {
            edges[edge] = edge(edge / perSite, nodes / sites, random);
        }
        ContrastSteps monitor = new ContrastSteps();
        Graph before = null;
        long reusingNanos = 0;
        long scratchNanos = 0;
        double difference = 0;
        // The first window has no background, and the second learns the formulas.
        for (int day = 0; day < 2 + WINDOWS; day++) {
            for (int change = 0; change < edges.length / 100; change++) {
                int edge = random.nextInt(changing * perSite);
                edges[edge] = edge(edge / perSite, nodes / sites, random);
            }
            Graph graph = graph(edges);
            Snapshot snapshot = TestGraphs.snapshot(day, graph);
            long start = System.nanoTime();
            ContrastReport reusing = monitor.next(snapshot);
            if (day >= 2) {
                reusingNanos += System.nanoTime() - start;
                start = System.nanoTime();
                fromScratch(graph, before, List.of());
                scratchNanos += System.nanoTime() - start;
            }
            if (day == 1 + WINDOWS) {
                List<Feature> formulas = reusing.loadings().stream()
                        .map(row -> Feature.parse(row.feature()))
                        .toList();
                difference = Math.abs(
                        fromScratch(graph, before, formulas).dispersionRatio() / reusing.dispersionRatio() - 1);
            }
            before = graph;
        }
        System.out.printf(
                Locale.ROOT,
                "1%% changed, %,d nodes, %-36s %6.2f s | from scratch %6.2f s | %5.2fx | ratios differ by %.0e%n",
                nodes,
                name,
                reusingNanos / 1e9 / WINDOWS,
                scratchNanos / 1e9 / WINDOWS,
                (double) scratchNanos / reusingNanos,
                difference);
    }

    private static ContrastReport fromScratch(Graph target, Graph background, List<Feature> formulas) {
        FeatureSettings features = new FeatureSettings(List.of(), formulas, null, MeasureSettings.PATH_BUDGET);
        Comparison comparison = Comparison.of(target, background, features, ContrastSettings.DEFAULT);
        return ContrastReport.of(comparison.contrast(), comparison.target(), ContrastSettings.DEFAULT);
    }

    private static int[] edge(int site, int people, SplittableRandom random) {
        int node = random.nextInt(people);
        return new int[] {site * people + node, site * people + Shape.GROUPS.partner(node, people, random)};
    }

    private static Graph graph(int[][] edges) {
        GraphBuilder builder = new GraphBuilder(false, false);
        for (int[] edge : edges) {
            builder.addEdge("n" + edge[0], "n" + edge[1], 1);
        }
        return builder.build();
    }
}
