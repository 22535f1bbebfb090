package org.graphshift.cli;

import java.util.Map;
import java.util.function.Predicate;

/** Which networks have insights: those that say so themselves, and all others or none. */
record InsightChoice(boolean shared, Map<String, Boolean> named) implements Predicate<String> {
    @Override
    public boolean test(String network) {
        return named.getOrDefault(network, shared);
    }

    boolean any() {
        return shared || named.containsValue(true);
    }
}
