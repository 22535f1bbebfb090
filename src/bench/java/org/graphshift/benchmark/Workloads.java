package org.graphshift.benchmark;

import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.SplittableRandom;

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
                case LOCAL -> (node + 1 + random.nextInt(100)) % nodes;
            };
        }
    }

    Path graph(Shape shape, int nodes, int meanDegree, int variant) throws IOException {
        Path file = folder.resolve("graph-" + variant + ".csv");
        SplittableRandom random = new SplittableRandom(31 * seed + variant);
        try (BufferedWriter out = Files.newBufferedWriter(file)) {
            out.write("source,target\n");
            for (long edge = 0; edge < (long) nodes * meanDegree / 2; edge++) {
                int node = random.nextInt(nodes);
                out.write("n" + node + ",n" + shape.partner(node, nodes, random) + "\n");
            }
        }
        return file;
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
