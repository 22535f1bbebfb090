package org.graphshift.contrast;

import org.graphshift.event.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * How two feature tables are contrasted.
 *
 * @param alpha how heavily the background's variance counts against a direction; null to find it automatically
 * @param joint whether both tables are standardised on one scale, which lets differences in spread show
 */
public record ContrastSettings(@Nullable Double alpha, boolean joint) {
    public static final ContrastSettings DEFAULT = new ContrastSettings(null, false);

    public ContrastSettings {
        if (alpha != null && !(alpha >= 0 && alpha <= 1e12)) {
            throw new BadInputException("alpha must be from 0 to 1e12, not " + alpha);
        }
    }
}
