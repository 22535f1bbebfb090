package org.graphshift.embed;

import java.util.Objects;

/**
 * The settings that are chosen for each graph.
 *
 * @param eta the weight of links in the input
 * @param attributeHops how far attributes are smoothed along links
 * @param linkHops how far links and communities are smoothed
 */
public record Tuning(double eta, int attributeHops, int linkHops) {
    static final int FAR = 6;
    static final int NEAR = 2;

    /** With whatever the user has set in place of the choice. */
    Tuning obeying(EmbedSettings.Input input) {
        return new Tuning(
                Objects.requireNonNullElse(input.eta(), eta),
                Objects.requireNonNullElse(input.hops(), attributeHops),
                Objects.requireNonNullElse(input.hops(), linkHops));
    }
}
