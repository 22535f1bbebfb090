package org.graphshift.model;

import com.carrotsearch.hppc.BitMixer;
import java.util.List;
import java.util.Random;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.graphshift.event.BadInputException;
import org.jgrapht.Graph;
import org.jgrapht.generate.GnmRandomGraphGenerator;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleDirectedGraph;
import org.jgrapht.graph.SimpleGraph;
import org.jgrapht.util.SupplierUtil;

/**
 * The stochastic block model with two probabilities, of which Gilbert's G(n, p) is the case of one block. It takes
 * O(nodes + edges), where JGraphT's own generators of the two toss a coin for every pair: the number of edges is drawn
 * first, and JGraphT's G(n, M) places them.
 *
 * @param sizes the nodes in each block; the first block has the lowest numbers
 * @param within the chance of an edge between two nodes of one block; if directed, for each direction
 * @param between the same for nodes of different blocks
 */
public record Blocks(List<Integer> sizes, double within, double between, boolean directed) implements NetworkModel {
    /** JGraphT hashes a pair as 31a + b, under which the pairs of plain numbers collide. */
    private record Node(int number) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Node node && node.number == number;
        }

        @Override
        public int hashCode() {
            return BitMixer.mix32(number);
        }
    }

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
        int count = successes(pairs(size, directed), within, random, pair -> {});
        var nodes =
                Stream.iterate(new Node(0), node -> new Node(node.number + 1)).iterator();
        Graph<Node, DefaultEdge> graph = directed
                ? new SimpleDirectedGraph<>(nodes::next, SupplierUtil.DEFAULT_EDGE_SUPPLIER, false)
                : new SimpleGraph<>(nodes::next, SupplierUtil.DEFAULT_EDGE_SUPPLIER, false);
        new GnmRandomGraphGenerator<Node, DefaultEdge>(size, count, random, false, false).generateGraph(graph);
        graph.edgeSet().forEach(edge -> edges.add(graph.getEdgeSource(edge).number, graph.getEdgeTarget(edge).number));
    }

    /** Names and counts the trials that succeed, by leaping the geometric gaps (Batagelj and Brandes 2005). */
    private static int successes(long trials, double chance, Random random, LongConsumer success) {
        int count = 0;
        double trial = -1;
        while (chance > 0) {
            trial += 1 + Math.floor(StrictMath.log1p(-random.nextDouble()) / StrictMath.log1p(-chance));
            if (trial >= trials) {
                break;
            }
            success.accept((long) trial);
            count++;
        }
        return count;
    }

    private static long pairs(long nodes, boolean directed) {
        return nodes * (nodes - 1) / (directed ? 1 : 2);
    }
}
