package org.graphshift.measure;

/** What searches from some sources add up to at each node. A source adds nothing to itself. */
final class PathTotals {
    final double[] dependency;
    final double[] distance;
    final double[] reachedBy;

    PathTotals(int nodeCount) {
        dependency = new double[nodeCount];
        distance = new double[nodeCount];
        reachedBy = new double[nodeCount];
    }

    void add(PathTotals other) {
        Vectors.addScaled(dependency, 1, other.dependency);
        Vectors.addScaled(distance, 1, other.distance);
        Vectors.addScaled(reachedBy, 1, other.reachedBy);
    }
}
