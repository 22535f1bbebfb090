package org.graphshift.detect;

import java.util.function.DoubleFunction;
import java.util.function.Supplier;

/** What a {@link Channel} measures in one window, before anything is known of how rare that is. */
sealed interface Finding {

    /**
     * A difference from what is usual.
     *
     * @param size in units of about one standard deviation of sampling noise; NaN if what is usual is not known
     * @param gain the log-likelihood by which this account beats "nothing changed", less what it cost to search for
     *     it. Of several channels that fire, the one with the most explains the change.
     */
    record Departure(double size, double gain, double observed, double usual, Supplier<Description> description)
            implements Finding {

        /** The best of many candidates. The size is that of a normal deviate with the same likelihood ratio. */
        static Departure best(double gain, double observed, double usual, Supplier<Description> description) {
            double smooth = Math.max(0, gain) + Math.log1p(Math.exp(-Math.abs(gain)));
            return new Departure(Math.sqrt(2 * smooth), gain, observed, usual, description);
        }
    }

    /**
     * One quantity of the whole window.
     *
     * @param expected what the memory expects; NaN to take what the last like windows had
     * @param noise the sampling noise on the scale, which follows the size of the window
     * @param description tells of the change, given the usual quantity
     */
    record Level(Scale scale, double observed, double expected, double noise, DoubleFunction<Description> description)
            implements Finding {

        /** Its noise follows from the usual count, since a count of 0 would give none. */
        static Level count(int count, DoubleFunction<Description> description) {
            return new Level(Scale.COUNT, count, Double.NaN, Double.NaN, description);
        }

        static Level amount(double amount, double relativeNoise, DoubleFunction<Description> description) {
            return new Level(Scale.AMOUNT, amount, Double.NaN, relativeNoise, description);
        }

        /** A share of some number of roughly independent cases. */
        static Level share(double share, double cases, DoubleFunction<Description> description) {
            return new Level(Scale.SHARE, share, Double.NaN, 0.5 / Math.sqrt(cases), description);
        }

        Level expecting(double quantity) {
            return new Level(scale, observed, quantity, noise, description);
        }

        double value() {
            return scale.value(observed);
        }
    }

    /** The scales on which a level's noise does not depend on the level. */
    enum Scale {
        AMOUNT,
        COUNT,
        SHARE;

        double value(double quantity) {
            return switch (this) {
                case AMOUNT -> Math.log(quantity);
                case COUNT -> Math.log1p(quantity);
                case SHARE -> Math.asin(Math.sqrt(Math.min(1, Math.max(0, quantity))));
            };
        }

        double quantity(double value) {
            return switch (this) {
                case AMOUNT -> Math.exp(value);
                case COUNT -> Math.expm1(value);
                case SHARE -> Math.pow(Math.sin(Math.min(Math.PI / 2, Math.max(0, value))), 2);
            };
        }
    }
}
