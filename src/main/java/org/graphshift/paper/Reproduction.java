package org.graphshift.paper;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.graphshift.contrast.Comparison;
import org.graphshift.contrast.Contrast;
import org.graphshift.contrast.ContrastSettings;
import org.graphshift.feature.Feature;
import org.graphshift.feature.FeatureSettings;
import org.graphshift.feature.FeatureTable;
import org.graphshift.feature.NodeFeatures;
import org.graphshift.graph.Graph;
import org.graphshift.graph.SuppliedMeasures;
import org.graphshift.measure.Vectors;

/**
 * One of the paper's contrasts, run again.
 *
 * @param table the paper's table of its loadings
 * @param learned on the formulas that graphshift learns
 * @param printed on the formulas that the paper lists
 * @param paper its own loadings on cPC 1, by formula
 * @param designs its row of Table 6, on the printed formulas; empty if it has none
 */
public record Reproduction(
        int table,
        String target,
        String background,
        Run learned,
        Run printed,
        Map<String, Double> paper,
        List<Scores> designs) {

    /** The paper codes the school's genders as numbers. */
    private static final SuppliedMeasures GENDER = new SuppliedMeasures(Map.of(
            "gender",
            graph -> IntStream.range(0, graph.nodeCount())
                    .mapToObj(node -> graph.attributes().of(node).getOrDefault("gender", ""))
                    .mapToDouble(gender -> gender.equals("F") ? 1 : gender.equals("M") ? -1 : 0)
                    .toArray()));

    /**
     * DeepGL with contrastive PCA.
     *
     * @param cosine between its cPC 1 and the paper's
     * @param loadings on cPC 1, by formula, with the sign that agrees with the paper's
     */
    public record Run(double cosine, double dispersionRatio, Map<String, Double> loadings) {}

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
        List<Feature> formulas =
                paper.loadings().keySet().stream().map(Feature::parse).toList();
        FeatureTable target = new NodeFeatures(comparison.target())
                .table(formulas, comparison.target().settings());
        FeatureTable background = new NodeFeatures(comparison.background()).table(formulas, target.settings());
        return new Reproduction(
                paper.table(),
                paper.target().label(),
                paper.background().label(),
                run(comparison.contrast(), paper.loadings()),
                run(Contrast.of(target, background, ContrastSettings.DEFAULT), paper.loadings()),
                paper.loadings(),
                paper.quality().entrySet().stream()
                        .map(row -> scores(target, background, row.getKey(), row.getValue(), seed, trials))
                        .toList());
    }

    private static Run run(Contrast contrast, Map<String, Double> paper) {
        List<String> formulas =
                contrast.loadings().features().stream().map(Feature::formula).toList();
        double[] ours = contrast.loadings().components().get(0);
        double dot = Vectors.dot(
                ours,
                formulas.stream()
                        .mapToDouble(formula -> paper.getOrDefault(formula, 0.0))
                        .toArray());
        Map<String, Double> loadings = new LinkedHashMap<>();
        for (int i = 0; i < ours.length; i++) {
            loadings.put(formulas.get(i), dot < 0 ? -ours[i] : ours[i]);
        }
        double length =
                Math.sqrt(paper.values().stream().mapToDouble(x -> x * x).sum());
        return new Run(Math.abs(dot) / length, contrast.embedding().dispersionRatio(), loadings);
    }

    private static FeatureSettings features(Experiment paper) {
        return new FeatureSettings(
                paper.base().stream().map(Feature::of).toList(),
                List.of(),
                List.of(),
                paper.similarity(),
                FeatureSettings.EXACT,
                false,
                paper.base().contains("gender") ? GENDER : SuppliedMeasures.NONE,
                List.of());
    }

    private static Scores scores(
            FeatureTable target, FeatureTable background, Design design, Quality printed, long seed, int trials) {
        List<Quality> ours = IntStream.range(0, design == Design.DEEPGL_CPCA ? 1 : trials)
                .parallel()
                .mapToObj(trial -> Quality.of(Contrast.of(target, background, design.settings(seed + trial))))
                .toList();
        return new Scores(design.label(), Quality.mean(ours), printed, ours);
    }
}
