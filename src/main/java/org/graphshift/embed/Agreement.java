package org.graphshift.embed;

import java.util.SplittableRandom;
import org.graphshift.measure.Sums;
import org.graphshift.neural.SparseMatrix;

/**
 * Tunes vectors for general use. Smoothing takes the noise out of attributes where linked nodes are alike, and destroys
 * them where they are not, so it goes as far as the attributes predict the links.
 *
 * <p>A search for the best link prediction would not do: it gives up attributes whenever links predict links better,
 * which on Flickr costs much of the F1.
 */
final class Agreement {
    private static final int DRAWS = 20_000;
    private static final double WEAK = 0.53;
    private static final double STRONG = 0.6;

    private Agreement() {}

    static Tuning tuning(Network network, SplittableRandom random) {
        if (!network.hasAttributes()) {
            return new Tuning(1, Tuning.FAR, Tuning.FAR);
        }
        double agreement = of(network, random);
        return agreement > STRONG
                ? new Tuning(0.3, Tuning.FAR, Tuning.FAR)
                : new Tuning(0.7, agreement > WEAK ? Tuning.NEAR : 0, Tuning.FAR);
    }

    /**
     * The chance that a node's attributes are more like a neighbour's than like those at the end of some other link,
     * with a tie as half. Only nodes that have attributes count.
     */
    static double of(Network network, SplittableRandom random) {
        int[] ends = network.links().neighbours();
        int[] offsets = network.links().offsets();
        SparseMatrix rows = network.attributes();
        Sums own = new Sums(rows.columns());
        double lead = 0;
        int counted = 0;
        for (int draw = 0; draw < DRAWS && ends.length > 0; draw++) {
            int node = ends[random.nextInt(ends.length)];
            int neighbour = ends[random.nextInt(offsets[node], offsets[node + 1])];
            int stranger = ends[random.nextInt(ends.length)];
            if (stranger != node && rows.size(node) > 0 && rows.size(neighbour) > 0 && rows.size(stranger) > 0) {
                for (int entry = rows.offsets()[node]; entry < rows.offsets()[node + 1]; entry++) {
                    own.add(rows.indices()[entry], rows.values()[entry]);
                }
                lead += Math.signum(cosine(own, rows, neighbour) - cosine(own, rows, stranger));
                counted++;
                own.clear();
            }
        }
        return 0.5 + 0.5 * lead / Math.max(1, counted);
    }

    private static double cosine(Sums own, SparseMatrix rows, int other) {
        double sum = 0;
        for (int entry = rows.offsets()[other]; entry < rows.offsets()[other + 1]; entry++) {
            sum += own.of(rows.indices()[entry]) * rows.values()[entry];
        }
        return sum;
    }
}
