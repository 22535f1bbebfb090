package org.graphshift.model;

import com.carrotsearch.hppc.BitMixer;
import java.util.List;
import java.util.Random;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.graphshift.event.BadInputException;

/**
 * The stochastic block model with two probabilities, of which Gilbert's G(n, p) is the case of one block. It takes
 * O(nodes + edges), where JGraphT's own generators of the two toss a coin for every pair.
 *
 * @param sizes the nodes in each block; the first block has the lowest numbers
 * @param within the chance of an edge between two nodes of one block; if directed, for each direction
 * @param between the same for nodes of different blocks
 */
public record Blocks(List<Integer> sizes, double within, double between, boolean directed) implements NetworkModel {
    public Blocks {
        sizes = List.copyOf(sizes);
        for (double chance : new double[] {within, between}) {
            if (!(chance >= 0 && chance <= 1)) {
                throw new BadInputException("a probability is from 0 to 1, not " + chance);
            }
        }
        if (sizes.size() > 1 && sizes.stream().anyMatch(size -> size < 1)) {
            throw new BadInputException("every block needs a node at least");
        }
        long nodes = sizes.stream().mapToLong(size -> size).sum();
        double inside =
                sizes.stream().mapToDouble(size -> pairs(size, directed)).sum();
        NetworkModel.checkSize(nodes, within * inside + between * (pairs(nodes, directed) - inside));
    }

    public static Blocks gilbert(int nodes, double probability, boolean directed) {
        return new Blocks(List.of(nodes), probability, 0, directed);
    }

    @Override
    public int nodeCount() {
        return sizes.stream().mapToInt(size -> size).sum();
    }

    /** Each node's block, from 0. */
    public int[] blocks() {
        return IntStream.range(0, sizes.size())
                .flatMap(block -> IntStream.range(0, sizes.get(block)).map(node -> block))
                .toArray();
    }

    @Override
    public void draw(long seed, Edges edges) {
        Random random = new Random(BitMixer.mix64(seed));
        int start = 0;
        for (int size : sizes) {
            int first = start;
            inside(size, random, (source, target) -> edges.add(first + source, first + target));
            // The pairs with all earlier nodes at once, so that many small blocks cost no more than a few large ones.
            successes(
                    (long) first * size,
                    between,
                    random,
                    pair -> edges.add((int) (pair / size), first + (int) (pair % size)));
            if (directed) {
                successes(
                        (long) first * size,
                        between,
                        random,
                        pair -> edges.add(first + (int) (pair % size), (int) (pair / size)));
            }
            start += size;
        }
    }

    private void inside(int size, Random random, Edges edges) {
        successes((long) size * size, within, random, pair -> {
            int source = (int) (pair / size);
            int target = (int) (pair % size);
            if (directed ? source != target : source < target) {
                edges.add(source, target);
            }
        });
    }

    /** Names the trials that succeed, by leaping the geometric gaps (Batagelj and Brandes 2005). */
    private static void successes(long trials, double chance, Random random, LongConsumer success) {
        double trial = -1;
        while (chance > 0) {
            trial += 1 + Math.floor(StrictMath.log1p(-random.nextDouble()) / StrictMath.log1p(-chance));
            if (trial >= trials) {
                break;
            }
            success.accept((long) trial);
        }
    }

    private static long pairs(long nodes, boolean directed) {
        return nodes * (nodes - 1) / (directed ? 1 : 2);
    }
}
