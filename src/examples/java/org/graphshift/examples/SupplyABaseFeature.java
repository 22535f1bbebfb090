package org.graphshift.examples;

import static org.graphshift.examples.ContrastTwoGraphs.RANDOM;
import static org.graphshift.examples.ContrastTwoGraphs.SCALE_FREE;

import org.graphshift.api.ContrastConfig;
import org.graphshift.api.NetworkContrast;
import org.jgrapht.alg.scoring.HarmonicCentrality;

/** Adds JGraphT's harmonic centrality to the base features. */
public final class SupplyABaseFeature {
    private SupplyABaseFeature() {}

    public static void main(String[] args) {
        ContrastConfig config = ContrastConfig.builder()
                .measure("harmonic", graph -> new HarmonicCentrality<>(graph).getScores())
                .build();
        System.out.println(NetworkContrast.of(RANDOM, SCALE_FREE, config).formulas());
    }
}
