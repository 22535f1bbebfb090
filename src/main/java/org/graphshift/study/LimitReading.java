package org.graphshift.study;

/**
 * How one limit fared in a window.
 *
 * @param unit of {@code above} and {@code observed}: minutes or contacts
 * @param observed the total or, for a limit on each person, the most that anyone had
 * @param applies whether both of its groups were present; false in every window for a group that is misspelt
 */
public record LimitReading(
        String limit, String unit, double above, double observed, boolean exceeded, boolean applies) {}
