package org.graphshift.measure;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Graph;

/** Connected components, each a list of nodes in breadth-first order. O(nodes + edges). */
final class Components {
    private Components() {}

    /** Components when direction is ignored. */
    static List<int[]> weak(Graph graph) {
        return grow(graph.all(), IntStream.range(0, graph.nodeCount()).toArray());
    }

    /** Strong components by Kosaraju's two passes. No arc leads from a later one to an earlier one. */
    static List<int[]> strong(Graph graph) {
        return graph.directed() ? grow(graph.in(), lastFinishedFirst(graph.out())) : weak(graph);
    }

    private static List<int[]> grow(Adjacency arcs, int[] roots) {
        List<int[]> components = new ArrayList<>();
        boolean[] seen = new boolean[roots.length];
        IntArrayList queue = new IntArrayList();
        for (int root : roots) {
            if (seen[root]) {
                continue;
            }
            seen[root] = true;
            queue.elementsCount = 0;
            queue.add(root);
            for (int head = 0; head < queue.size(); head++) {
                int node = queue.get(head);
                for (int arc = arcs.offsets()[node]; arc < arcs.offsets()[node + 1]; arc++) {
                    int other = arcs.neighbours()[arc];
                    if (!seen[other]) {
                        seen[other] = true;
                        queue.add(other);
                    }
                }
            }
            components.add(queue.toArray());
        }
        return components;
    }

    private static int[] lastFinishedFirst(Adjacency arcs) {
        int n = arcs.nodeCount();
        int[] order = new int[n];
        int unfinished = n;
        int[] nextArc = arcs.offsets().clone();
        boolean[] seen = new boolean[n];
        int[] path = new int[n];
        for (int root = 0; root < n; root++) {
            int depth = seen[root] ? -1 : 0;
            path[0] = root;
            while (depth >= 0) {
                int node = path[depth];
                seen[node] = true;
                if (nextArc[node] == arcs.offsets()[node + 1]) {
                    order[--unfinished] = node;
                    depth--;
                } else {
                    int other = arcs.neighbours()[nextArc[node]++];
                    if (!seen[other]) {
                        path[++depth] = other;
                    }
                }
            }
        }
        return order;
    }
}
