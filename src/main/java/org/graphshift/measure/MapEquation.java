package org.graphshift.measure;

import java.util.Arrays;
import org.graphshift.graph.Adjacency;

/**
 * Two-level Infomap for undirected graphs (Rosvall and Bergstrom 2008): the partition under which a random walk has the
 * shortest description.
 *
 * <p>Let {@code p} be the share of all arc weight that starts in a community, {@code q} the share that leaves it, and
 * {@code f(x) = x ln x}. Up to a term that no partition changes, a step takes
 * {@code f(sum q) + sum [f(q + p) - 2 f(q)]} to describe. Moving a node changes the first term and two of the others.
 * The search moves nodes and then whole communities, as Louvain does, and starts again from the nodes while that helps.
 */
final class MapEquation {
    private static final int MAX_PASSES = 16;
    private static final int MAX_ROUNDS = 4;
    private static final double LEAST_GAIN = 1e-12;

    private final Adjacency level;
    private final int[] labels;
    private final double total;
    private final double[] volume;
    private final double[] exit;
    private final Sums links;
    private double allExits;

    private MapEquation(Adjacency level, int[] start) {
        this.level = level;
        this.labels = start.clone();
        this.total = Arrays.stream(level.weights()).sum();
        this.volume = new double[labels.length];
        this.exit = new double[labels.length];
        this.links = new Sums(labels.length);
        for (int node = 0; node < labels.length; node++) {
            for (int arc = level.offsets()[node]; arc < level.offsets()[node + 1]; arc++) {
                volume[labels[node]] += level.weights()[arc];
                exit[labels[node]] += labels[level.neighbours()[arc]] == labels[node] ? 0 : level.weights()[arc];
            }
        }
        this.allExits = Arrays.stream(exit).sum();
    }

    static Communities minimise(Adjacency adjacency) {
        int[] labels = Communities.alone(adjacency);
        for (int round = 1; ; round++) {
            Communities found = Communities.merged(
                    adjacency,
                    new MapEquation(adjacency, labels).settle(),
                    level -> new MapEquation(level, Communities.alone(level)).settle());
            if (round == MAX_ROUNDS || Arrays.equals(found.labels(), labels)) {
                // A greedy search can stop short of the answer that there is no structure at all.
                int[] whole = new int[labels.length];
                return length(adjacency, whole) < length(adjacency, found.labels())
                        ? Communities.merged(adjacency, whole, Communities::alone)
                        : found;
            }
            labels = found.labels();
        }
    }

    /** The description's length, less the term that no partition changes. */
    static double length(Adjacency adjacency, int[] labels) {
        MapEquation map = new MapEquation(adjacency, labels);
        double length = map.entropy(map.allExits);
        for (int community = 0; community < labels.length; community++) {
            length += map.cost(map.exit[community], map.volume[community]);
        }
        return length;
    }

    private int[] settle() {
        boolean moving = total > 0;
        for (int pass = 0; moving && pass < MAX_PASSES; pass++) {
            moving = false;
            for (int node = 0; node < labels.length; node++) {
                moving |= move(node);
            }
        }
        return labels;
    }

    /** Takes a node out of its community, and puts it where it costs least. */
    private boolean move(int node) {
        Communities.addLinks(level, node, labels, links);
        double strength = level.strength(node);
        double outward = 0;
        for (int i = 0; i < links.size(); i++) {
            outward += links.of(links.key(i));
        }
        int own = labels[node];
        shift(own, -(outward - 2 * links.of(own)), -strength);
        int best = own;
        double least = costOfJoining(own, outward, strength) - LEAST_GAIN;
        for (int i = 0; i < links.size(); i++) {
            double cost = costOfJoining(links.key(i), outward, strength);
            if (cost < least) {
                best = links.key(i);
                least = cost;
            }
        }
        shift(best, outward - 2 * links.of(best), strength);
        labels[node] = best;
        links.clear();
        return best != own;
    }

    private void shift(int community, double moreExit, double moreVolume) {
        exit[community] += moreExit;
        volume[community] += moreVolume;
        allExits += moreExit;
    }

    private double costOfJoining(int community, double outward, double strength) {
        double moreExit = outward - 2 * links.of(community);
        return entropy(allExits + moreExit)
                + cost(exit[community] + moreExit, volume[community] + strength)
                - cost(exit[community], volume[community]);
    }

    private double cost(double leaving, double starting) {
        return entropy(leaving + starting) - 2 * entropy(leaving);
    }

    private double entropy(double weight) {
        return weight > 0 ? weight / total * Math.log(weight / total) : 0;
    }
}
