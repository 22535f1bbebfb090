package org.graphshift.embed;

import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * What is settled for one graph before training, from that graph alone.
 *
 * @param heldOut how many of its links were set aside to choose by; 0 if none were
 */
record Choice(Tuning tuning, LinkScore linkScore, int heldOut) {

    static Choice of(Network network, EmbedSettings settings, @Nullable Tuning earlier, SplittableRandom random) {
        if (settings.recipe() == EmbedSettings.Recipe.PAPER) {
            return new Choice(new Tuning(1, 0, 0).obeying(settings.input()), LinkScore.COSINE, 0);
        }
        Tuning standing = (earlier == null ? Agreement.tuning(network, random) : earlier).obeying(settings.input());
        Choice unvalidated = new Choice(standing, LinkScore.UNFITTED, 0);
        return settings.goal() == EmbedSettings.Goal.LINKS
                ? Validation.improve(network, settings, standing, random).orElse(unvalidated)
                : unvalidated;
    }
}
