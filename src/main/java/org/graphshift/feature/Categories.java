package org.graphshift.feature;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.graphshift.event.BadInputException;
import org.graphshift.graph.Attributes;
import org.graphshift.graph.Graph;

/**
 * Categorical attributes as base features. {@code role=nurse} is 1 for the nodes with that value and 0 for all others.
 * Among the base features, {@code role} stands for one such indicator for each common value, and so does {@code
 * class=*} for an attribute whose values are numbers.
 *
 * <p>Features' names are published and become labels of metrics, so a value that could name a person is never chosen.
 */
final class Categories {
    private static final String EVERY = "=*";
    private static final int MOST_VALUES = 12;
    private static final int FEWEST_NODES = 3;

    /** So few rare values beside real groups are slips or small groups. */
    private static final int FEW_STRAYS = 10;

    private Categories() {}

    /** The attribute that an indicator reads, of some that exist. */
    static Optional<String> attributeOf(String indicator, Collection<String> attributes) {
        return attributes.stream()
                .filter(name -> indicator.startsWith(name + "="))
                .max(Comparator.comparingInt(String::length));
    }

    /** An indicator's values; empty if there is no such attribute. */
    static Optional<double[]> values(String indicator, Attributes attributes) {
        return attributeOf(indicator, attributes.columns().keySet())
                .map(name -> attributes.columns().getOrDefault(name, List.of()).stream()
                        .mapToDouble(cell -> cell.equals(indicator.substring(name.length() + 1)) ? 1 : 0)
                        .toArray());
    }

    /**
     * A base feature itself, or the indicators that it stands for. Those that are known already stay, so that features
     * do not come and go with the people present.
     */
    static Stream<Feature> expand(Feature base, Graph graph, List<Feature> known) {
        if (base.builtIn().isPresent() || !base.operators().isEmpty()) {
            return Stream.of(base);
        }
        boolean asked = base.base().endsWith(EVERY);
        String name = asked ? base.base().substring(0, base.base().length() - EVERY.length()) : base.base();
        List<Feature> kept = known.stream()
                .filter(feature ->
                        feature.operators().isEmpty() && feature.base().startsWith(name + "="))
                .toList();
        boolean categorical = graph.attributes().columns().containsKey(name)
                ? graph.attributes().numbers(name) == null
                : !kept.isEmpty();
        if (!asked && !categorical) {
            return Stream.of(base);
        }
        return Stream.concat(kept.stream(), common(name, graph).stream().map(value -> Feature.of(name + "=" + value)))
                .distinct()
                .limit(MOST_VALUES)
                .sorted(Comparator.comparing(Feature::base));
    }

    /** Refuses a base feature that stands for no indicator in the target, or names a value that nobody has. */
    static void checkUsed(Feature base, Graph target, Graph background) {
        List<Feature> indicators = expand(base, target, List.of()).toList();
        if (indicators.isEmpty()) {
            throw new BadInputException("'" + base.base() + "' makes no categories: few of its values are shared by "
                    + FEWEST_NODES + " of the target's nodes, or they are node ids");
        }
        List<double[]> values = Stream.of(target, background)
                .flatMap(graph -> values(base.base(), graph.attributes()).stream())
                .toList();
        if (indicators.contains(base)
                && !values.isEmpty()
                && values.stream().flatMapToDouble(Arrays::stream).allMatch(value -> value == 0)) {
            throw new BadInputException("no node of either network has " + base.base());
        }
    }

    /** The values that several nodes share, the commonest first; none if the attribute's values name people. */
    private static List<String> common(String name, Graph graph) {
        Map<String, Long> sizes = Attributes.sizes(graph.attributes().columns().getOrDefault(name, List.of()));
        List<String> common = sizes.entrySet().stream()
                .filter(value -> value.getValue() >= FEWEST_NODES)
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .toList();
        // Small numbers, such as grades, are ids by accident.
        boolean ids = sizes.keySet().stream().anyMatch(value -> graph.indexOf(value) >= 0 && !value.matches("\\d\\d?"));
        return ids || sizes.size() - common.size() > Math.max(FEW_STRAYS, common.size()) ? List.of() : common;
    }
}
