package org.graphshift.paper;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.graphshift.contrast.Comparison;
import org.graphshift.contrast.Contrast;
import org.graphshift.contrast.ContrastSettings;
import org.graphshift.contrast.Loadings;
import org.graphshift.feature.Feature;
import org.graphshift.feature.FeatureSettings;
import org.graphshift.graph.Graph;
import org.graphshift.graph.SuppliedMeasures;
import org.jspecify.annotations.Nullable;

/**
 * One of the paper's contrasts, run again.
 *
 * @param table the paper's table of its loadings
 * @param cosine between our cPC 1 and the paper's
 * @param loadings on cPC 1, strongest first, with our sign chosen to agree with the paper's
 * @param designs its row of Table 6; empty if it has none
 */
public record Reproduction(
        int table, String target, String background, double cosine, List<Loading> loadings, List<Scores> designs) {

    /** The paper codes the school's genders as numbers. */
    private static final SuppliedMeasures GENDER = new SuppliedMeasures(Map.of(
            "gender",
            graph -> IntStream.range(0, graph.nodeCount())
                    .mapToObj(node -> graph.attributes().of(node).getOrDefault("gender", ""))
                    .mapToDouble(gender -> gender.equals("F") ? 1 : gender.equals("M") ? -1 : 0)
                    .toArray()));

    /** A feature's loading; null on the side that did not learn it. */
    public record Loading(
            String feature, @Nullable Double ours, @Nullable Double paper) {
        public double strength() {
            return Math.max(
                    Math.abs(Objects.requireNonNullElse(ours, 0.0)), Math.abs(Objects.requireNonNullElse(paper, 0.0)));
        }
    }

    /** One design's quality: the mean of our trials, and the paper's. */
    public record Scores(String design, Quality ours, Quality paper, List<Quality> trials) {}

    /**
     * Runs all the paper's contrasts.
     *
     * @param seed of the random networks, and of the first trial
     * @param trials how often a design that draws at random is run
     * @param starting told of each contrast as it starts
     */
    public static List<Reproduction> all(Path folder, long seed, int trials, Consumer<String> starting) {
        Map<Network, Graph> graphs = PublicData.load(folder, seed);
        return Experiment.all().stream()
                .map(experiment -> {
                    starting.accept(experiment.target().label() + " against "
                            + experiment.background().label());
                    return of(experiment, graphs, seed, trials);
                })
                .toList();
    }

    private static Reproduction of(Experiment paper, Map<Network, Graph> graphs, long seed, int trials) {
        Comparison comparison = Comparison.of(
                Objects.requireNonNull(graphs.get(paper.target())),
                Objects.requireNonNull(graphs.get(paper.background())),
                features(paper),
                ContrastSettings.DEFAULT);
        Loadings loadings = comparison.contrast().loadings();
        Map<String, Double> ours = new HashMap<>();
        double dot = 0;
        for (int i = 0; i < loadings.features().size(); i++) {
            String formula = loadings.features().get(i).formula();
            ours.put(formula, loadings.components().get(0)[i]);
            dot += loadings.components().get(0)[i] * paper.loadings().getOrDefault(formula, 0.0);
        }
        double sign = dot < 0 ? -1 : 1;
        ours.replaceAll((formula, loading) -> sign * loading);
        double length = Math.sqrt(
                paper.loadings().values().stream().mapToDouble(x -> x * x).sum());
        return new Reproduction(
                paper.table(),
                paper.target().label(),
                paper.background().label(),
                Math.abs(dot) / length,
                Stream.concat(loadings.features().stream().map(Feature::formula), paper.loadings().keySet().stream())
                        .distinct()
                        .map(formula -> new Loading(
                                formula, ours.get(formula), paper.loadings().get(formula)))
                        .sorted(Comparator.comparingDouble(Loading::strength).reversed())
                        .toList(),
                paper.quality().entrySet().stream()
                        .map(printed -> scores(comparison, printed.getKey(), printed.getValue(), seed, trials))
                        .toList());
    }

    private static FeatureSettings features(Experiment paper) {
        return new FeatureSettings(
                paper.base().stream().map(Feature::of).toList(),
                List.of(),
                paper.pinned()
                        ? paper.loadings().keySet().stream().map(Feature::parse).toList()
                        : List.of(),
                paper.similarity(),
                FeatureSettings.EXACT,
                false,
                paper.base().contains("gender") ? GENDER : SuppliedMeasures.NONE);
    }

    private static Scores scores(Comparison comparison, Design design, Quality printed, long seed, int trials) {
        List<Quality> ours = IntStream.range(0, design == Design.DEEPGL_CPCA ? 1 : trials)
                .parallel()
                .mapToObj(trial -> Quality.of(
                        Contrast.of(comparison.target(), comparison.background(), design.settings(seed + trial))))
                .toList();
        return new Scores(design.label(), Quality.mean(ours), printed, ours);
    }
}
