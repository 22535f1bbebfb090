package org.graphshift.measure;

import com.carrotsearch.hppc.BitMixer;
import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import org.graphshift.graph.Adjacency;

/**
 * Unweighted paths from a sample of sources. Each source grows one tree of shortest paths, in which a node's parent is
 * picked by chance. That adds little to the noise of the sample, and is much faster than counting all paths
 * once their counts no longer fit the processor's cache. Up to 32 trees grow at once, one bit of a mask each.
 *
 * <p>The few nodes next to a source carry nearly all of its paths, which would drown the estimate in noise. But a path
 * can be found from either end, so a search credits it twice to the nodes in its far half, and not at all to the others
 * (Geisberger, Sanders and Schultes 2008).
 */
final class TreeSweep implements Sweep {
    /** Each length up to this takes a pass. Longer paths share one, in which credit rises in line with the way gone. */
    private static final int LONGEST_HALVED = 12;

    /** When a level has this part of all arcs, looking at every node is faster than listing its neighbours. */
    private static final int WIDE = 16;

    private final Adjacency onward;
    private final Adjacency back;
    private PathTotals totals = new PathTotals(0);
    private final int[] unseen;
    private final int[] frontier;
    private final int[] arrived;
    private final float[] below;
    private final int[] masks;

    // Per tree: each node and its parent, level by level; how much of that is filled; and where each level ends.
    private final int[][] trees;
    private final int[] sizes;
    private final IntArrayList[] levelEnds;

    /** Takes the arcs to follow, and the same arcs reversed. */
    TreeSweep(Adjacency onward, Adjacency back) {
        int n = onward.nodeCount();
        this.onward = onward;
        this.back = back;

        unseen = new int[n];
        frontier = new int[n];
        arrived = new int[n];
        below = new float[n];
        masks = new int[n];

        trees = new int[lanes(n)][2 * n];
        sizes = new int[trees.length];
        levelEnds = new IntArrayList[trees.length];
        Arrays.setAll(levelEnds, lane -> new IntArrayList());
    }

    /** Fewer lanes in a very large graph keep the trees to a few hundred megabytes a thread. */
    static int lanes(int nodeCount) {
        return nodeCount <= 1_200_000 ? Integer.SIZE : Byte.SIZE;
    }

    @Override
    public PathTotals from(int[] sources) {
        totals = new PathTotals(unseen.length);
        for (int first = 0; first < sources.length; first += trees.length) {
            int[] batch = Arrays.copyOfRange(sources, first, Math.min(sources.length, first + trees.length));
            grow(batch);
            for (int lane = 0; lane < batch.length; lane++) {
                credit(trees[lane], levelEnds[lane].toArray());
            }
        }
        return totals;
    }

    private void grow(int[] sources) {
        Arrays.fill(unseen, (int) ((1L << sources.length) - 1));
        for (int lane = 0; lane < sources.length; lane++) {
            frontier[sources[lane]] = 1 << lane;
            unseen[sources[lane]] &= ~(1 << lane);
            sizes[lane] = 0;
            levelEnds[lane].clear();
            levelEnds[lane].add(0);
        }
        IntArrayList level = IntArrayList.from(sources);
        IntArrayList next = new IntArrayList();
        for (int depth = 1; !level.isEmpty(); depth++) {
            listCandidates(level, next);
            int found = 0;
            for (int i = 0; i < next.size(); i++) {
                int node = next.buffer[i];
                arrived[node] = adopt(node, BitMixer.mix(node + BitMixer.mix(31 * sources[0] + depth)));
                next.buffer[found] = node;
                found += arrived[node] == 0 ? 0 : 1;
            }
            next.elementsCount = found;
            advance(level, next, depth);
            for (int lane = 0; lane < sources.length; lane++) {
                if (sizes[lane] > levelEnds[lane].get(levelEnds[lane].size() - 1)) {
                    levelEnds[lane].add(sizes[lane]);
                }
            }
            IntArrayList done = level;
            level = next;
            next = done;
        }
    }

    /** Lists at least the nodes that some tree reaches from a level. */
    private void listCandidates(IntArrayList level, IntArrayList next) {
        next.elementsCount = 0;
        long arcs = 0;
        for (int i = 0; i < level.size(); i++) {
            arcs += onward.degree(level.buffer[i]);
        }
        if (arcs * WIDE > onward.neighbours().length) {
            for (int node = 0; node < unseen.length; node++) {
                if (unseen[node] != 0) {
                    next.add(node);
                }
            }
        } else {
            for (int i = 0; i < level.size(); i++) {
                listNeighbours(level.buffer[i], next);
            }
        }
    }

    private void listNeighbours(int node, IntArrayList next) {
        for (int arc = onward.offsets()[node]; arc < onward.offsets()[node + 1]; arc++) {
            int other = onward.neighbours()[arc];
            if ((frontier[node] & unseen[other]) != 0 && arrived[other] == 0) {
                arrived[other] = 1;
                next.add(other);
            }
        }
    }

    /** Gives a node a parent in each tree that reaches it now, and returns those trees. */
    private int adopt(int node, int chance) {
        int[] neighbours = back.neighbours();
        int wanted = unseen[node];
        // The masks are fetched first, with no branch that depends on them, so that the fetches overlap.
        int first = back.offsets()[node];
        int degree = back.offsets()[node + 1] - first;
        int any = 0;
        for (int i = 0; i < degree; i++) {
            masks[i] = frontier[neighbours[first + i]] & wanted;
            any |= masks[i];
        }
        int open = any;
        int at = (int) (((chance & 0xFFFFFFFFL) * degree) >>> 32);
        while (open != 0) {
            for (int lanes = masks[at] & open; lanes != 0; lanes &= lanes - 1) {
                int lane = Integer.numberOfTrailingZeros(lanes);
                trees[lane][sizes[lane]] = node;
                trees[lane][sizes[lane] + 1] = neighbours[first + at];
                sizes[lane] += 2;
            }
            open &= ~masks[at];
            at = at + 1 == degree ? 0 : at + 1;
        }
        return any;
    }

    private void advance(IntArrayList level, IntArrayList next, int depth) {
        for (int i = 0; i < level.size(); i++) {
            frontier[level.buffer[i]] = 0;
        }
        for (int i = 0; i < next.size(); i++) {
            int node = next.buffer[i];
            frontier[node] = arrived[node];
            unseen[node] &= ~arrived[node];
            totals.reachedBy[node] += Integer.bitCount(arrived[node]);
            totals.distance[node] += (double) Integer.bitCount(arrived[node]) * depth;
            arrived[node] = 0;
        }
    }

    private void credit(int[] tree, int[] ends) {
        int deepest = ends.length - 1;
        for (int length = 2; length <= Math.min(deepest, LONGEST_HALVED); length++) {
            for (int level = length; 2 * level >= length; level--) {
                boolean last = 2 * (level - 1) < length;
                pass(tree, ends[level - 1], ends[level], level == length ? 1 : 0, 2 * level == length ? 1 : 2, last);
            }
        }
        for (int level = deepest; deepest > LONGEST_HALVED && level > 0; level--) {
            pass(tree, ends[level - 1], ends[level], level > LONGEST_HALVED ? 1f / level : 0, 2 * level, level == 1);
        }
    }

    /**
     * Credits a level's nodes with the paths that end below them, and hands those on to their parents.
     *
     * @param asTarget what a path that ends at this level weighs
     * @param onTheWay how many times that a node of this level gets for a path through it
     */
    private void pass(int[] tree, int from, int to, float asTarget, double onTheWay, boolean last) {
        for (int i = from; i < to; i += 2) {
            float paths = below[tree[i]];
            if (paths != 0) {
                below[tree[i]] = 0;
                totals.dependency[tree[i]] += onTheWay * paths;
            }
            if (!last && paths + asTarget != 0) {
                below[tree[i + 1]] += paths + asTarget;
            }
        }
    }
}
