package org.graphshift.embed;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.graphshift.graph.Adjacency;
import org.graphshift.measure.Communities;
import org.graphshift.measure.Sums;
import org.graphshift.neural.SparseMatrix;

/** One epoch's random walks, indexed by node, so that a batch of nodes can be given all of its contexts at once. */
final class Corpus {
    private final EmbedSettings.Walks settings;
    private final int[] steps;
    private final int[][] visits;
    private final Sums counts;
    private final float weightOfPair;

    /** Takes this epoch's share of the walks. A step follows a link with a chance in proportion to its weight. */
    Corpus(Adjacency links, EmbedSettings.Walks settings, int epoch, int epochs, SplittableRandom random) {
        int nodes = links.nodeCount();
        int length = settings.length();
        int[] starts = IntStream.range(0, nodes)
                .filter(node -> links.degree(node) > 0)
                .flatMap(node -> IntStream.range(0, settings.perNode())
                        .filter(walk -> (node + walk) % epochs == epoch)
                        .map(walk -> node))
                .toArray();
        double[] cumulative = cumulative(links);
        this.settings = settings;
        this.steps = new int[starts.length * length];
        for (int at = 0; at < steps.length; at++) {
            if (at % length == 0) {
                steps[at] = starts[at / length];
            } else {
                int from = steps[at - 1];
                steps[at] =
                        links.neighbours()[draw(cumulative, links.offsets()[from], links.offsets()[from + 1], random)];
            }
        }
        this.visits = Communities.members(steps);
        this.counts = new Sums(nodes);
        long reach = Math.min(settings.window(), length - 1);
        this.weightOfPair = (float) nodes / Math.max(1, starts.length * reach * (2L * length - reach - 1));
    }

    /** A place in {@code [from, to)}, given running totals of the chances that start anew at {@code from}. */
    static int draw(double[] cumulative, int from, int to, SplittableRandom random) {
        int found = Arrays.binarySearch(cumulative, from, to - 1, random.nextDouble() * cumulative[to - 1]);
        return found < 0 ? -found - 1 : found;
    }

    /** How often each node is within the window of each of these, scaled so that the mean node's row sums to 1. */
    SparseMatrix contexts(int[] batch, int nodes) {
        SparseMatrix.Builder contexts = new SparseMatrix.Builder();
        for (int node : batch) {
            if (node < visits.length) {
                Arrays.stream(visits[node]).forEach(this::countAround);
            }
            for (int i = 0; i < counts.size(); i++) {
                contexts.add(counts.key(i), weightOfPair * (float) counts.of(counts.key(i)));
            }
            counts.clear();
            contexts.endRow();
        }
        return contexts.build(nodes);
    }

    private void countAround(int visit) {
        int start = visit - visit % settings.length();
        int last = Math.min(start + settings.length() - 1, visit + settings.window());
        for (int at = Math.max(start, visit - settings.window()); at <= last; at++) {
            if (at != visit) {
                counts.add(steps[at], 1);
            }
        }
    }

    private static double[] cumulative(Adjacency links) {
        double[] totals = links.weights().clone();
        for (int node = 0; node < links.nodeCount(); node++) {
            for (int arc = links.offsets()[node] + 1; arc < links.offsets()[node + 1]; arc++) {
                totals[arc] += totals[arc - 1];
            }
        }
        return totals;
    }
}
