package org.graphshift.measure;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.graphshift.graph.Adjacency;

/**
 * A partition of a graph's nodes. Every method needs a symmetric adjacency, whose weights count, and takes O(edges) a
 * pass.
 *
 * @param labels each node's community, numbered from 0
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Communities(int[] labels, int count, double modularity) {
    private static final int MAX_PASSES = 8;

    /** The ways to find communities. */
    public enum Method {
        LOUVAIN,
        LPA,
        INFOMAP;

        /** Only label propagation uses the seed. */
        public Communities find(Adjacency adjacency, long seed) {
            return switch (this) {
                case LOUVAIN -> of(adjacency);
                case LPA -> labelled(adjacency, LabelPropagation.labels(adjacency, seed));
                case INFOMAP -> MapEquation.minimise(adjacency);
            };
        }
    }

    /** By the Louvain method (Blondel et al. 2008) with nodes visited in order, so that it is the same on every run. */
    public static Communities of(Adjacency adjacency) {
        return merged(alone(adjacency), adjacency, Communities::move);
    }

    /** Goes on from a partition, with each community as one node, for as long as {@code move} merges any. */
    static Communities merged(Adjacency adjacency, int[] start, Function<Adjacency, int[]> move) {
        int[] labels = renumbered(start);
        return merged(labels, contract(adjacency, labels, members(labels)), move);
    }

    private static Communities labelled(Adjacency adjacency, int[] labels) {
        return merged(adjacency, labels, Communities::alone);
    }

    /** Each node in a community of its own. */
    static int[] alone(Adjacency level) {
        return IntStream.range(0, level.nodeCount()).toArray();
    }

    private static Communities merged(int[] labels, Adjacency first, Function<Adjacency, int[]> move) {
        Adjacency level = first;
        while (true) {
            int[] moved = renumbered(move.apply(level));
            int[][] members = members(moved);
            if (members.length == level.nodeCount()) {
                return new Communities(labels, members.length, modularity(level));
            }
            Arrays.setAll(labels, node -> moved[labels[node]]);
            level = contract(level, moved, members);
        }
    }

    /** The nodes that have each label, ascending. Those with a negative label are left out. */
    public static int[][] members(int[] labels) {
        int[] sizes = new int[Arrays.stream(labels).max().orElse(-1) + 1];
        Arrays.stream(labels).filter(label -> label >= 0).forEach(label -> sizes[label]++);
        int[][] members = Arrays.stream(sizes).mapToObj(int[]::new).toArray(int[][]::new);
        for (int node = labels.length - 1; node >= 0; node--) {
            if (labels[node] >= 0) {
                members[labels[node]][--sizes[labels[node]]] = node;
            }
        }
        return members;
    }

    /** Moves each node to the neighbouring community that gains most, until none moves. */
    private static int[] move(Adjacency level) {
        int[] labels = alone(level);
        double[] strength = Arrays.stream(labels).mapToDouble(level::strength).toArray();
        double[] volume = strength.clone();
        double total = Arrays.stream(strength).sum();
        Sums links = new Sums(labels.length);
        boolean moving = total > 0;
        for (int pass = 0; moving && pass < MAX_PASSES; pass++) {
            moving = false;
            for (int node = 0; node < labels.length; node++) {
                addLinks(level, node, labels, links);
                int best = labels[node];
                volume[best] -= strength[node];
                double pull = strength[node] / total;
                double bestGain = links.of(best) - pull * volume[best] + 1e-9 * strength[node];
                for (int i = 0; i < links.size(); i++) {
                    double gain = links.of(links.key(i)) - pull * volume[links.key(i)];
                    if (gain > bestGain) {
                        best = links.key(i);
                        bestGain = gain;
                    }
                }
                moving |= best != labels[node];
                labels[node] = best;
                volume[best] += strength[node];
                links.clear();
            }
        }
        return labels;
    }

    /** Adds the weight between a node and the other nodes of each community. */
    static void addLinks(Adjacency level, int node, int[] labels, Sums links) {
        for (int arc = level.offsets()[node]; arc < level.offsets()[node + 1]; arc++) {
            if (level.neighbours()[arc] != node) {
                links.add(labels[level.neighbours()[arc]], level.weight(arc));
            }
        }
    }

    private static int[] renumbered(int[] labels) {
        int[] numbers = new int[labels.length];
        int count = 0;
        for (int label : labels) {
            if (numbers[label] == 0) {
                numbers[label] = ++count;
            }
        }
        return Arrays.stream(labels).map(label -> numbers[label] - 1).toArray();
    }

    /** One node per community, with a loop for the arcs inside it. Rows are in no order. */
    private static Adjacency contract(Adjacency level, int[] labels, int[][] members) {
        int[] offsets = new int[members.length + 1];
        IntArrayList neighbours = new IntArrayList();
        DoubleArrayList weights = new DoubleArrayList();
        Sums links = new Sums(members.length);
        for (int community = 0; community < members.length; community++) {
            for (int node : members[community]) {
                for (int arc = level.offsets()[node]; arc < level.offsets()[node + 1]; arc++) {
                    links.add(labels[level.neighbours()[arc]], level.weight(arc));
                }
            }
            for (int i = 0; i < links.size(); i++) {
                neighbours.add(links.key(i));
                weights.add(links.of(links.key(i)));
            }
            offsets[community + 1] = neighbours.size();
            links.clear();
        }
        return new Adjacency(offsets, neighbours.toArray(), weights.toArray());
    }

    private static double modularity(Adjacency contracted) {
        double total = IntStream.range(0, contracted.nodeCount())
                .mapToDouble(contracted::strength)
                .sum();
        double sum = 0;
        for (int node = 0; total > 0 && node < contracted.nodeCount(); node++) {
            for (int arc = contracted.offsets()[node]; arc < contracted.offsets()[node + 1]; arc++) {
                sum += contracted.neighbours()[arc] == node ? contracted.weight(arc) / total : 0;
            }
            sum -= Math.pow(contracted.strength(node) / total, 2);
        }
        return sum;
    }
}
