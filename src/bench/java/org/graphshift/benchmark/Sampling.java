package org.graphshift.benchmark;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.graphshift.TestGraphs;
import org.graphshift.benchmark.Workloads.Shape;
import org.graphshift.contrast.Comparison;
import org.graphshift.contrast.ContrastSettings;
import org.graphshift.feature.Feature;
import org.graphshift.feature.FeatureSettings;
import org.graphshift.feature.FeatureTable;
import org.graphshift.graph.ContactRules;
import org.graphshift.graph.Graph;
import org.graphshift.measure.Vectors;
import org.graphshift.monitor.Monitor;
import org.graphshift.monitor.MonitorSettings;
import org.graphshift.monitor.MonitorState;
import org.graphshift.window.Windowing;

/** What sampling paths does to the measures, the contrast and alerts, with the budget lowered to force it. */
record Sampling(Workloads workloads) {
    private static final int NODES = 10_000;
    private static final int DEGREE = 20;
    private static final int PEOPLE = 4200;
    private static final int DAYS = 36;

    void run() {
        for (Shape shape : List.of(Shape.RANDOM, Shape.GROUPS, Shape.HUBS, Shape.LOCAL)) {
            measure(shape, shape);
        }
        measure(Shape.HUBS, Shape.GROUPS);
        measure(Shape.GROUPS, Shape.RANDOM);
        monitor("exact", day -> FeatureSettings.EXACT);
        monitor("sampled", day -> 0);
        monitor("sampled from day 24", day -> day < 24 ? FeatureSettings.EXACT : 0);
    }

    /** Quiet days, and a last one in which one contact in fifty goes to a hub. */
    private void monitor(String name, IntToDoubleFunction budgetOfDay) {
        MonitorState state = MonitorState.INITIAL;
        List<Integer> alerts = new ArrayList<>();
        double[] scores = new double[DAYS];
        for (int day = 0; day < DAYS; day++) {
            FeatureSettings features = new FeatureSettings(List.of(), List.of(), null, budgetOfDay.applyAsDouble(day));
            Graph graph = workloads.built(day < DAYS - 1 ? Shape.GROUPS : Shape.GROUPS_AND_HUBS, PEOPLE, DEGREE, day);
            Monitor.Step step = new Monitor(
                            "school",
                            new MonitorSettings(
                                    Windowing.UTC_DAYS, ContactRules.DEFAULT, features, ContrastSettings.DEFAULT))
                    .step(state, TestGraphs.snapshot(day, graph));
            state = step.state();
            scores[day] = Objects.requireNonNullElse(step.report().score(), 0.0);
            if (step.report().alert() != null) {
                alerts.add(day + 1);
            }
        }
        System.out.printf(
                Locale.ROOT,
                "%d days of %,d people, %-20s | alerts on days %s | highest quiet score %.2f, the change's %.2f%n",
                DAYS,
                PEOPLE,
                name,
                alerts,
                Arrays.stream(scores, 0, DAYS - 1).max().orElseThrow(),
                scores[DAYS - 1]);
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
