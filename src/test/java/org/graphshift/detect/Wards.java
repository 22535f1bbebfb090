package org.graphshift.detect;

import com.carrotsearch.hppc.BitMixer;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleBiFunction;
import org.graphshift.graph.Graph;
import org.graphshift.graph.GraphBuilder;

/** Random windows of people in wards of 20, numbered from 0. Each pair meets with a chance, and for a while. */
record Wards(
        int people,
        boolean directed,
        ToDoubleBiFunction<Integer, Integer> chance,
        ToDoubleBiFunction<Integer, Integer> length) {
    static final Wards USUAL = new Wards(100, false, Wards::usualChance, (a, b) -> 1);
    static final Graph EMPTY = new GraphBuilder(false, false).build();

    static double usualChance(int a, int b) {
        return a / 20 == b / 20 ? 0.4 : 0.025;
    }

    Wards of(int count) {
        return new Wards(count, directed, chance, length);
    }

    Wards meeting(ToDoubleBiFunction<Integer, Integer> other) {
        return new Wards(people, directed, other, length);
    }

    Graph window(int seed) {
        Random random = new Random(BitMixer.mix64(seed + 1));
        GraphBuilder graph = new GraphBuilder(directed, false);
        for (int a = 0; a < people; a++) {
            for (int b = directed ? 0 : a + 1; b < people; b++) {
                if (a != b && random.nextDouble() < chance.applyAsDouble(a, b)) {
                    graph.addEdge("id" + a, "id" + b, length.applyAsDouble(a, b) * (1 + random.nextInt(3)));
                }
            }
        }
        return graph.build(id -> Map.of("ward", "W" + Integer.parseInt(id.substring(2)) / 20, "name", id));
    }
}
