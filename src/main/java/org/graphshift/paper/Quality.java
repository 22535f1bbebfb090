package org.graphshift.paper;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.graphshift.contrast.Contrast;

/** The three measures of the paper's Table 6. */
public record Quality(double dispersionRatio, double bhattacharyya, double klDivergence) {
    static Quality of(Contrast contrast) {
        return new Quality(contrast.embedding().dispersionRatio(), contrast.bhattacharyya(), contrast.klDivergence());
    }

    static Quality mean(List<Quality> trials) {
        return new Quality(
                mean(trials, Quality::dispersionRatio),
                mean(trials, Quality::bhattacharyya),
                mean(trials, Quality::klDivergence));
    }

    private static double mean(List<Quality> trials, ToDoubleFunction<Quality> measure) {
        return trials.stream().mapToDouble(measure).average().orElseThrow();
    }
}
