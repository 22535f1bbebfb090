package org.graphshift.monitor;

import java.time.OffsetDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.graphshift.contrast.ChanceLevel;
import org.graphshift.contrast.Contrast;
import org.graphshift.contrast.ContrastSettings;
import org.graphshift.contrast.Loadings;
import org.graphshift.detect.Alert.MovedFeature;
import org.graphshift.feature.Feature;
import org.graphshift.feature.FeatureTable;
import org.graphshift.measure.BaseFeature;
import org.jspecify.annotations.Nullable;

/**
 * A contrast as it is published.
 *
 * @param backgroundStart null when the two networks are not windows; of a pool, the start of its latest window
 * @param backgroundWindows how many windows the background is made of
 * @param featureLearner {@code deepgl} or {@code graphsage}
 * @param contrastLearner {@code cpca} or {@code cvae}
 * @param correlations whether the design has no loadings, so that {@code loadings} hold each axis's correlations with
 *     the DeepGL features
 * @param alpha null under {@code cvae}
 * @param chanceDispersionRatio the ratio of the target against itself less a random tenth of its nodes
 * @param loadingShift how far the plane turned since the last contrast, from 0 to 1; null in a network's first contrast
 * @param usualLoadingShift its median in this network's recent like windows; null until there are three
 * @param featuresAdded formulas that the last contrast lacked
 * @param featuresRemoved formulas that the last contrast had
 * @param sampled the measures that are estimates from a sample of nodes
 */
public record ContrastReport(
        @Nullable OffsetDateTime backgroundStart,
        int backgroundWindows,
        String featureLearner,
        String contrastLearner,
        boolean correlations,
        @Nullable Double alpha,
        double dispersionRatio,
        @Nullable Double chanceDispersionRatio,
        double bhattacharyya,
        double klDivergence,
        List<Loading> loadings,
        @Nullable Double loadingShift,
        @Nullable Double usualLoadingShift,
        Reverse reverse,
        List<String> featuresAdded,
        List<String> featuresRemoved,
        double katzAttenuation,
        List<String> sampled) {

    private static final int REVERSE_LOADINGS = 5;
    private static final int MOVED_FEATURES = 3;

    /** One feature's loadings on cPC 1 and cPC 2, how far they moved since the last contrast, and how far they usually do. */
    public record Loading(
            String feature,
            List<Double> cpc,
            @Nullable Double shift,
            @Nullable Double usualShift) {
        public static final Comparator<Loading> STRONGEST_FIRST = Comparator.<Loading>comparingDouble(
                        loading -> -Math.abs(loading.cpc.get(0)))
                .thenComparingDouble(loading -> -Math.abs(loading.cpc.get(1)));
    }

    /** What the background has and the target lacks, with its strongest loadings. */
    public record Reverse(@Nullable Double alpha, double dispersionRatio, List<Loading> loadings) {}

    /** Describes the contrast of two networks that are not windows. Internal, as are the types that it takes. */
    public static ContrastReport of(Contrast contrast, FeatureTable target, ContrastSettings settings) {
        return of(contrast, target, ChanceLevel.of(target, settings), List.of(), null);
    }

    /**
     * Describes a window's contrast.
     *
     * @param backgroundStarts the starts of the background's windows, latest first
     * @param earlier the network's contrasts so far, if it has had any
     */
    static ContrastReport of(
            Contrast contrast,
            FeatureTable target,
            OptionalDouble chance,
            List<OffsetDateTime> backgroundStarts,
            @Nullable Shifts earlier) {
        Loadings now = contrast.loadings();
        Loadings.Shift shift = earlier == null ? null : now.shiftFrom(earlier.loadings());
        Loadings.Shift usual = earlier == null ? null : earlier.usual(now.features(), target.graph());
        List<Feature> before =
                earlier == null ? now.features() : earlier.loadings().features();

        Contrast reverse = contrast.reversed();
        return new ContrastReport(
                backgroundStarts.isEmpty() ? null : backgroundStarts.get(0),
                Math.max(1, backgroundStarts.size()),
                contrast.settings().featureLearner().toString(),
                contrast.settings().contrastLearner().toString(),
                !contrast.settings().hasLoadings(),
                contrast.alpha(),
                contrast.embedding().dispersionRatio(),
                chance.isPresent() ? chance.getAsDouble() : null,
                contrast.bhattacharyya(),
                contrast.klDivergence(),
                rows(now, shift, usual),
                shift == null ? null : shift.overall(),
                usual == null ? null : usual.overall(),
                new Reverse(
                        reverse.alpha(),
                        reverse.embedding().dispersionRatio(),
                        rows(reverse.loadings(), null, null).stream()
                                .sorted(Loading.STRONGEST_FIRST)
                                .limit(REVERSE_LOADINGS)
                                .toList()),
                missing(now.features(), before),
                missing(before, now.features()),
                target.settings().katzAttenuation(),
                sampled(target));
    }

    /** The few features whose loadings moved furthest beyond their usual shift. */
    List<MovedFeature> moved() {
        ToDoubleFunction<Loading> excess =
                row -> Objects.requireNonNullElse(row.shift, 0.0) - Objects.requireNonNullElse(row.usualShift, 0.0);
        return loadings.stream()
                .filter(row -> excess.applyAsDouble(row) > 0)
                .sorted(Comparator.comparingDouble(excess).reversed())
                .limit(MOVED_FEATURES)
                .map(row -> new MovedFeature(
                        row.feature,
                        Feature.parse(row.feature).words(),
                        Objects.requireNonNull(row.shift),
                        row.usualShift))
                .toList();
    }

    private static List<Loading> rows(
            Loadings loadings, Loadings.@Nullable Shift shift, Loadings.@Nullable Shift usual) {
        return IntStream.range(0, loadings.features().size())
                .mapToObj(i -> new Loading(
                        loadings.features().get(i).formula(),
                        List.of(
                                loadings.components().get(0)[i],
                                loadings.components().get(1)[i]),
                        shift == null ? null : shift.perFeature().get(i),
                        usual == null ? null : usual.perFeature().get(i)))
                .toList();
    }

    private static List<String> missing(List<Feature> features, List<Feature> from) {
        return features.stream()
                .filter(feature -> !from.contains(feature))
                .map(Feature::formula)
                .toList();
    }

    private static List<String> sampled(FeatureTable table) {
        return table.features().stream()
                .flatMap(feature -> feature.builtIn().stream())
                .filter(base -> base.followsPaths() && table.settings().pathSourceStep() > 1)
                .map(BaseFeature::label)
                .distinct()
                .toList();
    }
}
