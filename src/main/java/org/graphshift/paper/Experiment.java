package org.graphshift.paper;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.graphshift.monitor.Json;

/**
 * One contrast of Fujiwara et al., "Network Comparison with Interpretable Contrastive Network Representation Learning",
 * as they printed it.
 *
 * @param table the paper's table of its loadings
 * @param base with {@code similarity}, its row of Table 7
 * @param loadings on cPC 1, by formula
 * @param quality its row of Table 6, by {@link Design}; empty if it has none
 */
record Experiment(
        int table,
        Network target,
        Network background,
        List<String> base,
        double similarity,

        Map<String, Double> loadings,
        Map<Design, Quality> quality) {

    static List<Experiment> all() {
        try (InputStream json = Objects.requireNonNull(Experiment.class.getResourceAsStream("experiments.json"))) {
            return List.of(Json.read(json.readAllBytes(), Experiment[].class));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
