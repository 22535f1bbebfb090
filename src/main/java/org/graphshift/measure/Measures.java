package org.graphshift.measure;

import java.util.HashMap;
import java.util.Map;
import org.graphshift.graph.Graph;
import org.jspecify.annotations.Nullable;

/** The computations on one graph that serve more than one base feature, each done once. Not thread-safe. */
public final class Measures {
    private final Graph graph;
    private final Map<Integer, PathMeasures> pathsBySourceStep = new HashMap<>();
    private @Nullable Perron perron;

    public Measures(Graph graph) {
        this.graph = graph;
    }

    public Graph graph() {
        return graph;
    }

    /** The largest eigenvalue of the adjacency matrix, weighted if the graph is. */
    public double spectralRadius() {
        return perron().value();
    }

    PathMeasures paths(int sourceStep) {
        return pathsBySourceStep.computeIfAbsent(sourceStep, step -> PathMeasures.of(graph, step));
    }

    Perron perron() {
        if (perron == null) {
            perron = Perron.of(graph);
        }
        return perron;
    }
}
