package org.graphshift.benchmark;

import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.graphshift.graph.Graph;
import org.graphshift.graph.GraphBuilder;

/** Seeded input files. */
record Workloads(Path folder, long seed) {
    static final Instant START = Instant.parse("2020-01-06T00:00:00Z");
    private static final int GROUP = 30;

    /** How a node chooses whom to meet. */
    enum Shape {
        RANDOM,
        /** Four in five contacts stay within a group of 30. */
        GROUPS,
        /** Degrees follow a power law. */
        HUBS,
        /** Groups, but one contact in fifty goes to a hub. */
        GROUPS_AND_HUBS,
        /** Contacts are near on a ring, so paths are long. */
        LOCAL;

        int partner(int node, int nodes, SplittableRandom random) {
            return switch (this) {
                case RANDOM -> random.nextInt(nodes);
                case GROUPS ->
                    random.nextInt(5) == 0
                            ? random.nextInt(nodes)
                            : Math.min(nodes - 1, node / GROUP * GROUP + random.nextInt(GROUP));
                case HUBS -> (int) (nodes * Math.pow(random.nextDouble(), 3));
                case GROUPS_AND_HUBS -> (random.nextInt(50) == 0 ? HUBS : GROUPS).partner(node, nodes, random);
                case LOCAL -> (node + 1 + random.nextInt(100)) % nodes;
            };
        }
    }

    /** An edge list whose third column, if it is asked for, has weights that vary by orders of magnitude. */
    Path graph(Shape shape, int nodes, int meanDegree, int variant, boolean weighted) throws IOException {
        Path file = folder.resolve("graph-" + variant + ".csv");
        SplittableRandom random = new SplittableRandom(seed);
        Iterable<String> rows = edges(shape, nodes, meanDegree, variant)
                        .map(edge -> edge[0] + "," + edge[1]
                                + (weighted ? "," + (int) Math.pow(100, random.nextDouble()) : ""))::iterator;
        Files.writeString(file, weighted ? "source,target,weight\n" : "source,target\n");
        return Files.write(file, rows, StandardOpenOption.APPEND);
    }

    Graph built(Shape shape, int nodes, int meanDegree, int variant) {
        GraphBuilder builder = new GraphBuilder(false, false);
        edges(shape, nodes, meanDegree, variant).forEach(edge -> builder.addEdge(edge[0], edge[1], 1));
        return builder.build();
    }

    private Stream<String[]> edges(Shape shape, int nodes, int meanDegree, int variant) {
        SplittableRandom random = new SplittableRandom(31 * seed + variant);
        return Stream.generate(() -> random.nextInt(nodes))
                .limit((long) nodes * meanDegree / 2)
                .map(node -> new String[] {"n" + node, "n" + shape.partner(node, nodes, random)});
    }

    /** Ten contacts per person and day, in groups. */
    Path events(int networks, int people, int days) throws IOException {
        Path file = folder.resolve("events.csv");
        SplittableRandom random = new SplittableRandom(seed);
        try (BufferedWriter out = Files.newBufferedWriter(file)) {
            out.write("time,source,target,network\n");
            for (long event = 0; event < 10L * networks * people * days; event++) {
                int node = random.nextInt(people);
                Instant time = START.plusSeconds(event * 8640 / ((long) networks * people));
                out.write(time + ",p" + node + ",p" + Shape.GROUPS.partner(node, people, random) + ",w"
                        + event % networks + "\n");
            }
        }
        return file;
    }
}
