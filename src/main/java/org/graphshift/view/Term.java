package org.graphshift.view;

import org.graphshift.feature.Feature;

/** A feature, as a formula and in words. */
record Term(String formula, String words) {
    static Term of(Feature feature) {
        return new Term(feature.formula(), feature.words());
    }

    static Term of(String formula) {
        return of(Feature.parse(formula));
    }
}
