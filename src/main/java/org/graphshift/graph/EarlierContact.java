package org.graphshift.graph;

import java.util.Map;

/**
 * Time that two nodes spent together before the attributes of one of them changed within the window, as when a patient
 * moves to another ward at noon. It is part of the pair's time in the graph.
 *
 * @param first the lower of the two nodes
 * @param firstHad the attributes that it had then
 */
public record EarlierContact(
        int first, int other, double seconds, Map<String, String> firstHad, Map<String, String> otherHad) {}
