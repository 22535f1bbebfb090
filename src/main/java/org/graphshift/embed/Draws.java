package org.graphshift.embed;

import java.util.random.RandomGenerator;
import org.apache.commons.math3.random.JDKRandomGenerator;
import org.apache.commons.math3.util.MathArrays;

/** Seeded orders. */
final class Draws {
    private Draws() {}

    /** The numbers below {@code count}, shuffled. */
    static int[] order(int count, RandomGenerator random) {
        int[] order = MathArrays.natural(count);
        MathArrays.shuffle(order, new JDKRandomGenerator(random.nextInt()));
        return order;
    }
}
