package org.graphshift.embed;

import org.graphshift.graph.Adjacency;
import org.graphshift.measure.Communities;
import org.graphshift.neural.SparseMatrix;

/**
 * All that training sees.
 *
 * @param attributes rows of unit length; no columns if there are no attributes
 */
record Network(Adjacency links, SparseMatrix attributes, Communities communities) {

    static Network of(Adjacency links, SparseMatrix attributes, EmbedSettings.Input input, long seed) {
        return new Network(links, attributes, input.communities().find(links, seed));
    }

    boolean hasAttributes() {
        return attributes.columns() > 0;
    }

    boolean hasCommunitySimilarity(EmbedSettings.Input input) {
        return input.variant() == EmbedSettings.Variant.CSM || !hasAttributes();
    }

    /** The unit rows whose cosines are the similarity of attributes: {@code X}, or {@code [X, phi C]} in variant AM. */
    SparseMatrix features(EmbedSettings.Input input) {
        if (hasCommunitySimilarity(input)) {
            return attributes;
        }
        SparseMatrix.Builder both = new SparseMatrix.Builder();
        for (int node = 0; node < attributes.rows(); node++) {
            for (int entry = attributes.offsets()[node]; entry < attributes.offsets()[node + 1]; entry++) {
                both.add(attributes.indices()[entry], attributes.values()[entry]);
            }
            both.add(attributes.columns() + communities.labels()[node], (float) input.phi());
            both.endRow();
        }
        return both.build(attributes.columns() + communities.count()).normaliseRows();
    }
}
