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
 * window itself, so like windows share theirs, and one is added only when the edges have turned over a few times.
 *
 * @param turnover the sum, over the windows since the last trial, of the share of edges that changed
 */
public record Chances(List<Trial> trials, double turnover) {
    static final Chances NONE = new Chances(List.of(), 0);

    private static final int KEPT = 28;
    private static final int POOLED = 5;
    private static final double TURNOVER_PER_TRIAL = 3;

    /** One dispersion ratio, and the size of the window that gave it. */
    public record Trial(int edges, double ratio) {}

    /** These trials after one more window, in which some share of the edges changed. */
    Chances plus(FeatureTable table, double changed, ContrastSettings settings) {
        int edges = table.graph().edgeCount();
        int wanted = Math.max(
                turnover + changed >= TURNOVER_PER_TRIAL ? 1 : 0,
                ChanceLevel.trialsFor(table.graph()) - like(edges).length);
        if (wanted == 0) {
            return new Chances(trials, turnover + changed);
        }
        Stream<Trial> fresh =
                ChanceLevel.trials(table, settings).limit(wanted).mapToObj(ratio -> new Trial(edges, ratio));
        return new Chances(Stream.concat(fresh, trials.stream()).limit(KEPT).toList(), 0);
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
