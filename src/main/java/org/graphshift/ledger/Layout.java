package org.graphshift.ledger;

import org.graphshift.graph.ContactRules;
import org.graphshift.window.Windowing;
import org.jspecify.annotations.Nullable;

/**
 * The settings that a network's stored windows and state were built with, which cannot simply change.
 *
 * @param pseudonymKeyId tells pseudonym keys apart; null if ids are kept as they come
 */
public record Layout(
        Windowing windowing, ContactRules rules, @Nullable String pseudonymKeyId) {

    /** For messages. */
    public String describe() {
        return windowing.describe() + (rules.equals(ContactRules.DEFAULT) ? "" : ", " + rules);
    }
}
