package org.graphshift.monitor;

import java.time.OffsetDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.graphshift.contrast.ChanceLevel;
import org.graphshift.contrast.Contrast;
import org.graphshift.contrast.ContrastSettings;
import org.graphshift.contrast.Loadings;
import org.graphshift.feature.Feature;
import org.graphshift.feature.FeatureTable;
import org.graphshift.measure.BaseFeature;
import org.jspecify.annotations.Nullable;

/**
 * A contrast as it is published.
 *
 * @param backgroundStart null when the two networks are not windows
 * @param chanceDispersionRatio see {@link ChanceLevel}
 * @param loadingShift see {@link Loadings.Shift}; null in a network's first contrast
 * @param featuresAdded formulas that the last contrast lacked
 * @param featuresRemoved formulas that the last contrast had
 * @param sampled the measures that are estimates from a sample of nodes
 */
public record ContrastReport(
        @Nullable OffsetDateTime backgroundStart,
        double alpha,
        double dispersionRatio,
        @Nullable Double chanceDispersionRatio,
        double bhattacharyya,
        double klDivergence,
        List<Loading> loadings,
        @Nullable Double loadingShift,
        Reverse reverse,
        List<String> featuresAdded,
        List<String> featuresRemoved,
        double katzAttenuation,
        List<String> sampled) {

    private static final int REVERSE_LOADINGS = 5;

    /** One feature's loadings on cPC 1 and cPC 2, and how far they moved since the last contrast. */
    public record Loading(
            String feature, List<Double> cpc, @Nullable Double shift) {
        public static final Comparator<Loading> STRONGEST_FIRST =
                Comparator.comparingDouble(loading -> -Math.abs(loading.cpc.get(0)));
    }

    /** What the background has and the target lacks, with its strongest loadings. */
    public record Reverse(double alpha, double dispersionRatio, List<Loading> loadings) {}

    /** Describes a contrast, with its shifts from the loadings of the one before, if there was one. */
    public static ContrastReport of(
            Contrast contrast,
            FeatureTable target,
            ContrastSettings settings,
            @Nullable OffsetDateTime backgroundStart,
            @Nullable Loadings earlier) {
        Loadings now = contrast.loadings();
        Loadings.Shift shift = earlier == null ? null : now.shiftFrom(earlier);
        List<Feature> before = earlier == null ? now.features() : earlier.features();
        OptionalDouble chance = ChanceLevel.of(target, settings);
        Contrast reverse = contrast.reversed();
        return new ContrastReport(
                backgroundStart,
                contrast.alpha(),
                contrast.embedding().dispersionRatio(),
                chance.isPresent() ? chance.getAsDouble() : null,
                contrast.bhattacharyya(),
                contrast.klDivergence(),
                rows(now, shift),
                shift == null ? null : shift.overall(),
                new Reverse(
                        reverse.alpha(),
                        reverse.embedding().dispersionRatio(),
                        rows(reverse.loadings(), null).stream()
                                .sorted(Loading.STRONGEST_FIRST)
                                .limit(REVERSE_LOADINGS)
                                .toList()),
                missing(now.features(), before),
                missing(before, now.features()),
                target.settings().katzAttenuation(),
                sampled(target));
    }

    private static List<Loading> rows(Loadings loadings, Loadings.@Nullable Shift shift) {
        return IntStream.range(0, loadings.features().size())
                .mapToObj(i -> new Loading(
                        loadings.features().get(i).formula(),
                        List.of(
                                loadings.components().get(0)[i],
                                loadings.components().get(1)[i]),
                        shift == null ? null : shift.perFeature().get(i)))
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
