package org.graphshift.model;

import com.carrotsearch.hppc.BitMixer;
import com.carrotsearch.hppc.IntArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.EnumeratedIntegerDistribution;
import org.apache.commons.math3.random.RandomGeneratorFactory;
import org.graphshift.event.BadInputException;

/**
 * Price's model of growth: each new node points to some earlier ones, chosen in proportion to their in-degree plus one.
 * In the enhanced model of Fujiwara et al. (2020), the number of its links is drawn too, which varies the core numbers.
 * JGraphT has only Barabási and Albert's model, which chooses by total degree. Takes about O(edges).
 *
 * @param shares the relative chances that a new node makes 1, 2, 3 and so on links
 */
public record Price(int nodeCount, List<Double> shares) implements NetworkModel {
    /** The paper's choice for mimicking the Gnutella network. */
    public static final List<Double> ENHANCED_SHARES =
            List.of(0.3, 0.25, 0.15, 0.1, 0.075, 0.05, 0.025, 0.025, 0.0125, 0.0125);

    private static final int MAX_LINKS = 1000;

    public Price {
        List<Double> given = List.copyOf(shares);
        checkLinks(given.size());
        double total = given.stream().mapToDouble(share -> share).sum();
        if (!(total > 0 && Double.isFinite(total)) || given.stream().anyMatch(share -> share < 0)) {
            throw new BadInputException("the shares must be numbers from 0 up, and not all 0");
        }
        double links = IntStream.range(0, given.size())
                .mapToDouble(i -> (i + 1) * (given.get(i) / total))
                .sum();
        NetworkModel.checkSize(nodeCount, nodeCount * links);
        shares = given;
    }

    /** The plain model, in which every new node makes the same number of links. */
    public static Price withLinks(int nodes, int links) {
        checkLinks(links);
        return new Price(
                nodes,
                IntStream.rangeClosed(1, links)
                        .mapToObj(count -> count == links ? 1.0 : 0.0)
                        .toList());
    }

    @Override
    public boolean directed() {
        return true;
    }

    @Override
    public void draw(long seed, Edges edges) {
        Random random = new Random(BitMixer.mix64(seed));
        int[] counts = IntStream.rangeClosed(1, shares.size())
                .filter(count -> shares.get(count - 1) > 0)
                .toArray();
        EnumeratedIntegerDistribution links = new EnumeratedIntegerDistribution(
                RandomGeneratorFactory.createRandomGenerator(random),
                counts,
                IntStream.of(counts).mapToDouble(count -> shares.get(count - 1)).toArray());
        // A node is in the urn once, and once more for each edge into it.
        IntArrayList urn = IntArrayList.from(0);
        int[] lastCitedBy = new int[nodeCount];
        for (int node = 1; node < nodeCount; node++) {
            int wanted = Math.min(node, links.sample());
            int earlier = urn.size();
            while (urn.size() < earlier + wanted) {
                int cited = wanted == node ? urn.size() - earlier : urn.get(random.nextInt(earlier));
                if (lastCitedBy[cited] != node) {
                    lastCitedBy[cited] = node;
                    urn.add(cited);
                    edges.add(node, cited);
                }
            }
            urn.add(node);
        }
    }

    private static void checkLinks(int links) {
        if (links < 1 || links > MAX_LINKS) {
            throw new BadInputException("a new node makes from 1 to " + MAX_LINKS + " links, not " + links);
        }
    }
}
