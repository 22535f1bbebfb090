package org.graphshift.detect;

import java.util.Locale;

/** What sort of change an alert is about. */
public enum AlertKind {
    /** No contacts where some are expected. */
    SILENCE,
    /** Under half of the usual contacts. */
    COLLAPSE,
    /** More or fewer contacts or people. */
    VOLUME,
    /** Two groups mix more. */
    MERGE,
    /** A group falls into two, or two groups mix less. */
    SPLIT,
    /** People keep to their own groups more. */
    COHORTING,
    /** People meet outside their own groups more. */
    MIXING,
    /** People who seldom meet all met each other. */
    GATHERING,
    /** Some people have far more contacts. */
    HUBS,
    /** Some people have far fewer contacts. */
    WITHDRAWAL,
    /** Some people meet other people than before. */
    REGROUP,
    /** Who meets whom changed all over the network. */
    RESHUFFLE,
    /** Other people are present than before. */
    TURNOVER,
    /** Contacts are longer or shorter. */
    INTENSITY,
    /** Contacts point another way. */
    DIRECTION,
    /** The network's shape changed, whoever is who. */
    SHAPE,
    /** A group was not seen for hours in which it usually is. */
    GROUP_SILENCE,
    /** One of the user's own limits was exceeded. */
    LIMIT;

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
