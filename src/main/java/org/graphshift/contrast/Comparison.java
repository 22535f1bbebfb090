package org.graphshift.contrast;

import java.util.List;
import java.util.stream.Stream;
import org.graphshift.event.BadInputException;
import org.graphshift.feature.Feature;
import org.graphshift.feature.FeatureSettings;
import org.graphshift.feature.FeatureTable;
import org.graphshift.feature.NodeFeatures;
import org.graphshift.graph.Graph;
import org.graphshift.measure.MeasureSettings;

/**
 * i-cNRL (Fujiwara et al. 2020) on two networks: features are learned on the target, evaluated on both, and
 * contrasted.
 */
public record Comparison(FeatureTable target, FeatureTable background, Contrast contrast) {

    /** Throws {@link BadInputException} if the two cannot be contrasted. */
    public static Comparison of(
            Graph givenTarget, Graph givenBackground, FeatureSettings features, ContrastSettings settings) {
        Graph target = features.supplied().addTo(givenTarget);
        Graph background = features.supplied().addTo(givenBackground);
        if (target.directed() != background.directed()) {
            throw new BadInputException("one network is directed and the other is not");
        }
        features.checkValues(target, background);
        List<NodeFeatures> both =
                Stream.of(target, background).parallel().map(NodeFeatures::new).toList();
        MeasureSettings shared =
                both.get(0).settings(features.pathBudget()).and(both.get(1).settings(features.pathBudget()));
        List<Feature> starting = features.startingFeatures(target);
        both.parallelStream().forEach(network -> network.columns(starting, shared));
        List<Feature> learned = features.revise(List.of(), both.get(0), both.subList(1, 2), shared);
        FeatureTable targetTable = usable("target", both.get(0).table(learned, shared));
        FeatureTable backgroundTable = usable("background", both.get(1).table(learned, shared));
        return new Comparison(targetTable, backgroundTable, Contrast.of(targetTable, backgroundTable, settings));
    }

    private static FeatureTable usable(String role, FeatureTable table) {
        Contrast.obstacle(table).ifPresent(obstacle -> {
            throw new BadInputException("there is nothing to contrast: the " + role + " " + obstacle);
        });
        return table;
    }
}
