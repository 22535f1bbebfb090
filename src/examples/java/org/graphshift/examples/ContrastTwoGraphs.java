package org.graphshift.examples;

import org.graphshift.api.NetworkContrast;
import org.jgrapht.Graph;
import org.jgrapht.generate.BarabasiAlbertGraphGenerator;
import org.jgrapht.generate.GnpRandomGraphGenerator;
import org.jgrapht.generate.GraphGenerator;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;
import org.jgrapht.util.SupplierUtil;

/** Finds what a random graph has that a scale-free one lacks. */
public final class ContrastTwoGraphs {
    static final Graph<Integer, DefaultEdge> RANDOM = draw(new GnpRandomGraphGenerator<>(200, 0.03, 1));
    static final Graph<Integer, DefaultEdge> SCALE_FREE = draw(new BarabasiAlbertGraphGenerator<>(4, 3, 200, 1));

    private ContrastTwoGraphs() {}

    public static void main(String[] args) {
        var contrast = NetworkContrast.of(RANDOM, SCALE_FREE);
        System.out.println("Dispersion ratio: " + contrast.report().dispersionRatio());
        System.out.println("Strongest feature: " + contrast.strongest().get(0));
        System.out.println("Vertex 7 lies at " + contrast.target().get(7));
    }

    private static Graph<Integer, DefaultEdge> draw(GraphGenerator<Integer, DefaultEdge, Integer> generator) {
        Graph<Integer, DefaultEdge> graph =
                new SimpleGraph<>(SupplierUtil.createIntegerSupplier(), DefaultEdge::new, false);
        generator.generateGraph(graph);
        return graph;
    }
}
