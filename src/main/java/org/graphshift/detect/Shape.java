package org.graphshift.detect;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.graphshift.contrast.Contrast;
import org.graphshift.detect.Description.Participants;
import org.graphshift.detect.Finding.Departure;
import org.graphshift.detect.Finding.Level;
import org.graphshift.feature.FeatureTable;
import org.graphshift.graph.Graph;
import org.graphshift.measure.Communities;
import org.graphshift.measure.Egonets;
import org.jspecify.annotations.Nullable;

/** Evidence that ignores who is who, and so works even where ids change from window to window. */
final class Shape {
    /** Keeps the logarithm of a feature's relative spread finite, and quiet, where the feature hardly varies. */
    private static final double LEAST_SPREAD = 0.05;

    private static final int FEATURE_WINDOWS = 20;

    private Shape() {}

    static Finding clustering(ChannelInput input) {
        return share(
                input,
                Egonets.of(input.graph().all()).transitivity(),
                AlertKind.SHAPE,
                "share of a person's contacts who also meet each other");
    }

    static Finding modularity(ChannelInput input) {
        double modularity =
                Math.max(0, Communities.of(input.graph().all().unweighted()).modularity());
        return share(input, modularity, AlertKind.SHAPE, "division of the network into groups (its modularity)");
    }

    static @Nullable Finding reciprocity(ChannelInput input) {
        Graph graph = input.graph();
        double mutual = 2 - graph.all().neighbours().length / (double) graph.edgeCount();
        return graph.directed()
                ? share(input, mutual, AlertKind.DIRECTION, "share of contacts that are returned")
                : null;
    }

    /** The geometric mean of the edges' weights. */
    static Finding weight(ChannelInput input) {
        double typical = Math.exp(Arrays.stream(input.graph().out().weights())
                .map(Math::log)
                .average()
                .orElseThrow());
        return Level.amount(
                typical,
                Math.sqrt(0.5 / input.graph().edgeCount()),
                usual -> new Description(
                        AlertKind.INTENSITY,
                        "Contacts are " + (typical > usual ? "longer" : "shorter") + ": their typical weight "
                                + Words.moved(typical, usual),
                        "typical weight of a contact",
                        Participants.NOBODY));
    }

    /**
     * The contrast's dispersion ratio, by its order of magnitude. It leaps to millions whenever a feature happens to be
     * constant in the background, so even its logarithm varies by factors.
     */
    static @Nullable Finding contrast(ChannelInput input) {
        Contrast contrast = input.now().contrast();
        if (contrast == null) {
            return null;
        }
        double ratio = Math.log10(10 + contrast.embedding().dispersionRatio());
        return Level.amount(
                ratio,
                0.35 + 5.0 / input.size(),
                usual -> new Description(
                        AlertKind.SHAPE,
                        "Some people hold positions that the background lacks: the order of magnitude of the contrast "
                                + Words.moved(ratio, usual),
                        "order of magnitude of the dispersion ratio",
                        standingOut(input)));
    }

    /** The DeepGL feature whose spread over the people moved most, against like windows with the same features. */
    static @Nullable Finding features(ChannelInput input) {
        FeatureTable table = input.now().table();
        List<Reading> like = input.like().stream()
                .filter(reading -> reading.featureSet() == featureSet(table))
                .limit(FEATURE_WINDOWS)
                .toList();
        float[] now = spreads(table);
        if (like.size() < 3 || now.length == 0) {
            return null;
        }
        double noise = 1 / Math.sqrt(input.size());
        Spread[] usual = IntStream.range(0, now.length)
                .mapToObj(i -> Spread.of(
                        like.stream()
                                .mapToDouble(reading -> reading.spreads()[i] / noise)
                                .toArray(),
                        1))
                .toArray(Spread[]::new);
        double[] odds = new double[now.length];
        Arrays.setAll(odds, i -> Math.pow(usual[i].normalScore(usual[i].deviation(now[i] / noise)), 2) / 2);
        int most = IntStream.range(0, now.length).reduce(0, (a, b) -> odds[b] > odds[a] ? b : a);
        double observed = Math.exp(now[most]) - LEAST_SPREAD;
        double before = Math.max(0, Math.exp(usual[most].centre() * noise) - LEAST_SPREAD);
        String words = table.features().get(most).words();
        return Departure.best(
                odds[most] - Math.log(now.length),
                observed,
                before,
                () -> new Description(
                        AlertKind.SHAPE,
                        "People differ " + (observed > before ? "more" : "less") + " than usual in " + words,
                        "relative spread of " + words,
                        standingOut(input)));
    }

    /** Equal for tables whose {@link #spreads} can be compared. */
    static int featureSet(FeatureTable table) {
        return table.features().stream()
                        .map(feature -> feature.formula())
                        .toList()
                        .hashCode()
                + Double.hashCode(table.settings().katzAttenuation())
                + table.settings().pathSourceStep();
    }

    /** The logarithm of each feature's standard deviation over its mean size. */
    static float[] spreads(FeatureTable table) {
        float[] spreads =
                new float[table.graph().edgeCount() == 0 ? 0 : table.columns().size()];
        for (int i = 0; i < spreads.length; i++) {
            double[] column = table.columns().get(i);
            double size = 0;
            for (double value : column) {
                size += Math.abs(value) / column.length;
            }
            double deviation = Math.sqrt(table.moments().product(i, i) / column.length);
            spreads[i] = (float) Math.log(LEAST_SPREAD + (Double.isFinite(deviation / size) ? deviation / size : 0));
        }
        return spreads;
    }

    private static Finding share(ChannelInput input, double share, AlertKind kind, String measure) {
        return Level.share(
                share,
                input.graph().edgeCount(),
                usual -> new Description(
                        kind, "The " + measure + " " + Words.movedShare(share, usual), measure, standingOut(input)));
    }

    private static Participants standingOut(ChannelInput input) {
        Contrast contrast = input.now().contrast();
        return contrast == null
                ? Participants.NOBODY
                : Participants.leading(contrast.embedding().targetScores(), node -> "stands out in the contrast");
    }
}
