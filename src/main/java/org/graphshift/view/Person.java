package org.graphshift.view;

import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.graphshift.ledger.ArchivedWindow;
import org.graphshift.ledger.SnapshotPart;
import org.jspecify.annotations.Nullable;

/**
 * One person's features over time.
 *
 * @param attributes as of the last window that has them
 * @param windows oldest first
 */
public record Person(Map<String, String> attributes, List<Term> features, List<Visit> windows) {

    /** One window, with values by formula; null if the person is not in it. */
    record Visit(OffsetDateTime start, @Nullable Map<String, @Nullable Double> values) {}

    static Person of(String id, Stream<ArchivedWindow> oldestFirst) {
        List<Visit> visits = new ArrayList<>();
        List<Map<String, String>> attributes = new ArrayList<>();
        oldestFirst.forEach(window -> {
            SnapshotPart.Node node = window.nodes().stream()
                    .filter(each -> each.id().equals(id))
                    .findFirst()
                    .orElse(null);
            visits.add(new Visit(window.parts().get(0).windowStart(), node == null ? null : values(window, node)));
            if (node != null) {
                attributes.add(node.attributes());
            }
        });
        List<Term> features = visits.stream()
                .sorted(Comparator.comparing(Visit::start).reversed())
                .flatMap(visit -> visit.values == null ? Stream.of() : visit.values.keySet().stream())
                .distinct()
                .map(Term::of)
                .toList();

        return new Person(attributes.isEmpty() ? Map.of() : attributes.get(attributes.size() - 1), features, visits);
    }

    private static Map<String, @Nullable Double> values(ArchivedWindow window, SnapshotPart.Node node) {
        Map<String, @Nullable Double> values = new LinkedHashMap<>();
        for (int i = 0; i < window.features().size(); i++) {
            double value = node.features()[i];
            values.put(window.features().get(i), Double.isNaN(value) ? null : Digits.round(value));
        }
        return values;
    }
}
