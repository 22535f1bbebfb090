package org.graphshift.benchmark;

import java.util.List;
import java.util.Locale;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.graphshift.benchmark.Workloads.Shape;
import org.graphshift.contrast.Comparison;
import org.graphshift.contrast.ContrastSettings;
import org.graphshift.feature.Feature;
import org.graphshift.feature.FeatureSettings;
import org.graphshift.feature.FeatureTable;
import org.graphshift.graph.Graph;
import org.graphshift.measure.Vectors;

/** What sampling paths does to the measures and the contrast, on graphs that are just over the budget. */
record Sampling(Workloads workloads) {
    private static final int NODES = 10_000;
    private static final int DEGREE = 20;

    void run() {
        for (Shape shape : Shape.values()) {
            measure(shape, shape);
        }
        measure(Shape.HUBS, Shape.GROUPS);
        measure(Shape.GROUPS, Shape.RANDOM);
    }

    private void measure(Shape ofTarget, Shape ofBackground) {
        Graph target = workloads.built(ofTarget, NODES, DEGREE, 0);
        Graph background = workloads.built(ofBackground, NODES, DEGREE, 1);
        Comparison exact = Comparison.of(target, background, FeatureSettings.DEFAULT, ContrastSettings.DEFAULT);
        double budget = (double) NODES * target.out().neighbours().length - 1;
        Comparison sampled = Comparison.of(
                target,
                background,
                new FeatureSettings(List.of(), exact.target().features(), null, budget),
                ContrastSettings.DEFAULT);
        System.out.printf(
                Locale.ROOT,
                "sampled, %-6s against %-6s 1 source in %d | correlation: betweenness %.3f closeness %.3f"
                        + " | cosine of cPC 1 %.3f, shift %.2f | ratio %.1f, exactly %.1f%n",
                ofTarget.name().toLowerCase(Locale.ROOT),
                ofBackground.name().toLowerCase(Locale.ROOT),
                sampled.target().settings().pathSourceStep(),
                correlation(exact.target(), sampled.target(), "betweenness"),
                correlation(exact.target(), sampled.target(), "closeness"),
                Math.abs(Vectors.dot(
                        exact.contrast().loadings().components().get(0),
                        sampled.contrast().loadings().components().get(0))),
                sampled.contrast()
                        .loadings()
                        .shiftFrom(exact.contrast().loadings())
                        .overall(),
                sampled.contrast().embedding().dispersionRatio(),
                exact.contrast().embedding().dispersionRatio());
    }

    private static double correlation(FeatureTable a, FeatureTable b, String feature) {
        int column = a.features().indexOf(Feature.of(feature));
        return new PearsonsCorrelation()
                .correlation(a.columns().get(column), b.columns().get(column));
    }
}
