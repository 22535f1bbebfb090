package org.graphshift.detect;

import java.util.ArrayList;
import java.util.List;

/**
 * One channel's evidence added up over windows, by Page's CUSUM in each direction, so that a small change that stays
 * is caught. Where a channel wanders, so that one window predicts the next, each window counts for less.
 *
 * @param spent whether the channel has had its alert, and has not been back to normal since
 * @param latest the last normal scores, oldest first. They may be the start of a change, so they do not yet count as
 *     wandering.
 * @param products the fading sum of each earlier score times the next
 * @param squares the fading sum of their squares
 */
record Drift(Run up, Run down, boolean spent, List<Double> latest, double products, double squares) {
    static final Drift NONE = new Drift(Run.NONE, Run.NONE, false, List.of(), 0, 0);

    /** How many of the latest windows are kept out of what is taken as usual, lest a change hide itself. */
    static final int HELD_BACK = 7;

    /** Half the shift, in deviations, that the sums are best at. */
    private static final double ALLOWANCE = 0.8;

    /** One wild window is for the single-window test to judge. */
    private static final double CLIP = 3.2;

    private static final double FADE = 0.98;
    private static final double PRIOR_SQUARES = 10;

    /** The evidence since it was last 0. */
    record Run(double sum, int windows) {
        static final Run NONE = new Run(0, 0);

        private Run plus(double score) {
            double next = sum + score - ALLOWANCE;
            return next > 0 ? new Run(next, windows + 1) : NONE;
        }
    }

    Drift plus(double normalScore, boolean twoSided) {
        double score = Math.max(-CLIP, Math.min(CLIP, normalScore));
        if (spent) {
            return restarted((twoSided ? Math.abs(score) : score) > ALLOWANCE);
        }
        double weighed = score / Math.sqrt(persistence());
        List<Double> next = new ArrayList<>(latest);
        next.add(score);
        boolean full = next.size() > HELD_BACK;
        double oldest = full ? next.remove(0) : 0;
        return new Drift(
                up.plus(weighed),
                twoSided ? down.plus(-weighed) : Run.NONE,
                false,
                List.copyOf(next),
                FADE * products + oldest * next.get(0),
                FADE * squares + oldest * oldest);
    }

    /** This channel after an alert, which has used up its evidence. */
    Drift restarted(boolean fired) {
        return new Drift(Run.NONE, Run.NONE, fired, List.of(), products, squares);
    }

    Run strongest() {
        return up.sum >= down.sum ? up : down;
    }

    /** The mean score of the strongest run, with its sign. */
    double meanScore() {
        Run run = strongest();
        return (up.sum >= down.sum ? 1 : -1) * (run.sum / run.windows + ALLOWANCE);
    }

    /** How often per window a sum this high is reached by chance in one direction, by Siegmund's approximation. */
    double chance() {
        Run run = strongest();
        return run.windows < 2
                ? Double.POSITIVE_INFINITY
                : 2 * ALLOWANCE * ALLOWANCE * Math.exp(-2 * ALLOWANCE * (run.sum + 1.166));
    }

    /** By how much correlation between windows widens a sum. A correlation that chance may yield is ignored. */
    private double persistence() {
        double weight = squares + PRIOR_SQUARES;
        double correlation = Math.max(0, products / weight - 1 / Math.sqrt(weight));
        return (1 + correlation) / (1 - correlation);
    }
}
