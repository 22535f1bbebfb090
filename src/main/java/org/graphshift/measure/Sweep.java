package org.graphshift.measure;

/** Searches of one graph for shortest paths. It holds working memory, so it serves one thread at a time. */
sealed interface Sweep permits BatchedSweep, TreeSweep, WeightedSweep {
    PathTotals from(int[] sources);
}
