package org.graphshift.monitor;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import org.graphshift.contrast.ChanceLevel;
import org.graphshift.contrast.ContrastSettings;
import org.graphshift.feature.FeatureTable;

/**
 * The last trials of the {@link ChanceLevel} under the present features, newest first. A trial costs as much as the
 * window itself, so each window adds one to those of like windows, which is both cheaper and steadier than several.
 */
public record Chances(List<Trial> trials) {
    static final Chances NONE = new Chances(List.of());

    private static final int KEPT = 28;
    private static final int POOLED = 5;

    /** One dispersion ratio, and the size of the window that gave it. */
    public record Trial(int edges, double ratio) {}

    /** These trials and those of one more window. */
    Chances plus(FeatureTable table, ContrastSettings settings) {
        int edges = table.graph().edgeCount();
        int wanted = Math.max(1, ChanceLevel.trialsFor(table.graph()) - like(edges).length);
        Stream<Trial> fresh =
                ChanceLevel.trials(table, settings).limit(wanted).mapToObj(ratio -> new Trial(edges, ratio));
        return new Chances(Stream.concat(fresh, trials.stream()).limit(KEPT).toList());
    }

    /** The median of the last trials on windows of about some size. */
    OptionalDouble level(int edges) {
        double[] ratios = like(edges);
        return ratios.length == 0 ? OptionalDouble.empty() : OptionalDouble.of(new Median().evaluate(ratios));
    }

    private double[] like(int edges) {
        return trials.stream()
                .filter(trial -> Background.alike(trial.edges, edges))
                .limit(POOLED)
                .mapToDouble(Trial::ratio)
                .toArray();
    }
}
