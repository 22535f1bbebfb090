package org.graphshift.measure;

import java.util.Arrays;
import java.util.List;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Graph;

/**
 * Core numbers by the bucket peeling of Batagelj and Zaversnik (2003), in O(nodes + edges). In a directed graph a
 * node's degree is its in-degree plus its out-degree. Weights are ignored.
 */
final class Coreness {
    private Coreness() {}

    static double[] of(Graph graph) {
        int n = graph.nodeCount();
        List<Adjacency> sides = graph.directed() ? List.of(graph.out(), graph.in()) : List.of(graph.out());
        int[] degree = new int[n];
        int[] bucketStart = new int[2 * n + 1];
        for (int node = 0; node < n; node++) {
            for (Adjacency side : sides) {
                degree[node] += side.degree(node);
            }
            bucketStart[degree[node] + 1]++;
        }
        Arrays.parallelPrefix(bucketStart, Integer::sum);
        int[] order = new int[n];
        int[] place = new int[n];
        int[] next = bucketStart.clone();
        for (int node = 0; node < n; node++) {
            place[node] = next[degree[node]]++;
            order[place[node]] = node;
        }
        for (int i = 0; i < n; i++) {
            int node = order[i];
            for (Adjacency side : sides) {
                for (int arc = side.offsets()[node]; arc < side.offsets()[node + 1]; arc++) {
                    int other = side.neighbours()[arc];
                    if (degree[other] > degree[node]) {
                        int front = bucketStart[degree[other]--]++;
                        int displaced = order[front];
                        order[place[other]] = displaced;
                        place[displaced] = place[other];
                        order[front] = other;
                        place[other] = front;
                    }
                }
            }
        }
        return Arrays.stream(degree).asDoubleStream().toArray();
    }
}
