package org.graphshift.detect;

import org.graphshift.detect.Finding.Departure;
import org.graphshift.detect.Finding.Level;
import org.jspecify.annotations.Nullable;

/**
 * One channel's finding, set against that channel's own past.
 *
 * @param level the value to keep of a {@link Level} that is judged by its own past; otherwise NaN
 * @param deviation how many usual spreads the departure lies from the usual one; NaN if that is not known
 * @param rate how often per window a network in which nothing changes would raise an alert, were this the least
 *     evidence that did
 * @param windows how many windows were added up for that
 */
record Verdict(
        Channel channel,
        double level,
        Departure departure,
        double deviation,
        double rate,
        int windows,
        boolean learning,
        Drift drift) {

    private static final double NEVER = Double.POSITIVE_INFINITY;

    /**
     * Judges a finding.
     *
     * @param excused a deviation that an open alert already accounts for; NaN if none is open
     */
    static Verdict of(Channel channel, Finding finding, Calibration calibration, Drift drift, double excused) {
        double level = finding instanceof Level each && Double.isNaN(each.expected()) ? each.value() : Double.NaN;
        Departure departure = finding instanceof Level each ? calibration.departure(each) : (Departure) finding;
        if (Double.isNaN(departure.size())) {
            return new Verdict(channel, level, departure, Double.NaN, NEVER, 1, true, drift);
        }
        double deviation = calibration.spread().deviation(departure.size());
        double unforeseen = calibration.beyondRhythm(deviation);
        if (finding instanceof Level && Double.isNaN(level)) {
            unforeseen = Calibration.lesser(unforeseen, calibration.beyondRestart(departure.size()));
        }
        double news = Calibration.lesser(
                unforeseen,
                Calibration.lesser(calibration.beyondLatest(deviation), Calibration.beyond(deviation, excused)));
        double chance = calibration.chance(news, deviation);
        if (finding instanceof Departure) {
            // However calm the past, the best of a search is no rarer than its own likelihood ratio says.
            chance = Math.max(chance, Math.exp(-departure.size() * departure.size() / 2));
        }
        boolean adding = !calibration.learning() && Double.isNaN(excused);
        Drift next = adding ? drift.plus(calibration.towardsDrift(unforeseen), channel.twoSided()) : drift;
        double alone = chance / channel.share();
        double added = adding ? (channel.twoSided() ? 2 : 1) * next.chance() / channel.driftShare() : NEVER;
        // A level that has been falling may fall less than it did, and that is no rise.
        boolean wrongWay = !channel.twoSided() && departure.size() < 0;
        return new Verdict(
                channel,
                level,
                departure,
                deviation,
                wrongWay ? NEVER : Math.min(alone, added),
                added < alone ? next.strongest().windows() : 1,
                calibration.learning(),
                next);
    }

    /** Whether anything is known of what is usual. */
    boolean judged() {
        return !Double.isNaN(deviation);
    }

    /** Minus the decimal logarithm of the chance that, at this rate, a window has an alert. */
    double score() {
        return Math.max(0, -Math.log10(Math.max(1e-300, -Math.expm1(-rate))));
    }

    /** The difference between the observed and the usual value, as a share of the larger. */
    double effect() {
        double larger = Math.max(departure.observed(), departure.usual());
        return larger > 0 ? Math.abs(departure.observed() - departure.usual()) / larger : 0;
    }

    /** Whether the channel compares a window with the memory, rather than with the last like windows. */
    boolean usesMemory() {
        return Double.isNaN(level) && channel != Channel.FEATURES;
    }

    /** This verdict, as no more surprising than another on the same window, or not at all if they disagree. */
    Verdict atMost(@Nullable Verdict other) {
        double least = other != null && other.deviation * deviation > 0 ? Math.max(rate, other.rate) : NEVER;
        return new Verdict(channel, level, departure, deviation, least, windows, learning, drift);
    }
}
