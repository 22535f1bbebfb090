package org.graphshift.measure;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntToDoubleFunction;
import org.graphshift.graph.Graph;

/** The built-in measures of a node. Each has a name for formulas and a phrase for people. */
public enum BaseFeature {
    DEGREE(
            "number of contacts",
            (m, s) -> total(m.graph(), m.graph().in()::degree, m.graph().out()::degree)),
    IN_DEGREE("number of incoming contacts", (m, s) -> each(m.graph(), m.graph().in()::degree)),
    OUT_DEGREE(
            "number of outgoing contacts", (m, s) -> each(m.graph(), m.graph().out()::degree)),
    STRENGTH(
            "contact weight",
            (m, s) -> total(m.graph(), m.graph().in()::strength, m.graph().out()::strength)),
    IN_STRENGTH("incoming contact weight", (m, s) -> each(m.graph(), m.graph().in()::strength)),
    OUT_STRENGTH("outgoing contact weight", (m, s) -> each(m.graph(), m.graph().out()::strength)),
    KCORE("core number", (m, s) -> Coreness.of(m.graph())),
    PAGERANK("PageRank", (m, s) -> m.pageRank()),
    BETWEENNESS("betweenness", (m, s) -> m.betweenness(s.pathSourceStep())),
    CLOSENESS("closeness", (m, s) -> m.closeness(s.pathSourceStep())),
    EIGENVECTOR("eigenvector centrality", (m, s) -> m.perron().vector()),
    KATZ("Katz centrality", (m, s) -> m.katz(s.katzAttenuation())),
    TRIANGLES("number of triangles", (m, s) -> m.egonets().triangles()),
    CLUSTERING("clustering coefficient", (m, s) -> m.egonets().clustering()),
    EGONET_EDGES("number of egonet edges", (m, s) -> m.egonets().edges());

    private final String words;

    @SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
    private final BiFunction<Measures, MeasureSettings, double[]> measure;

    BaseFeature(String words, BiFunction<Measures, MeasureSettings, double[]> measure) {
        this.words = words;
        this.measure = measure;
    }

    public static Optional<BaseFeature> named(String name) {
        return Arrays.stream(values()).filter(base -> base.label().equals(name)).findFirst();
    }

    /** The name in formulas and options. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String words() {
        return words;
    }

    public double[] of(Measures measures, MeasureSettings settings) {
        return measure.apply(measures, settings);
    }

    /** Whether values computed under one setting hold under another. */
    public boolean sameUnder(MeasureSettings a, MeasureSettings b) {
        return (this != KATZ || a.katzAttenuation() == b.katzAttenuation())
                && (!followsPaths() || a.pathSourceStep() == b.pathSourceStep());
    }

    public boolean followsPaths() {
        return this == BETWEENNESS || this == CLOSENESS;
    }

    private static double[] total(Graph graph, IntToDoubleFunction in, IntToDoubleFunction out) {
        return each(graph, graph.directed() ? node -> in.applyAsDouble(node) + out.applyAsDouble(node) : out);
    }

    private static double[] each(Graph graph, IntToDoubleFunction value) {
        double[] values = new double[graph.nodeCount()];
        Arrays.setAll(values, value);
        return values;
    }
}
