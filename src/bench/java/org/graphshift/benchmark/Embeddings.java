package org.graphshift.benchmark;

import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import org.graphshift.benchmark.Workloads.Shape;

/** The benchmark of {@code embed}: how its time grows with the network, in a heap that leaves the process under 4 GB. */
record Embeddings(Workloads workloads) {
    private static final int MEAN_DEGREE = 10;
    private static final int WORDS_PER_NODE = 20;
    private static final int VOCABULARY = 5000;
    private static final int NODES_PER_TOPIC = 300;

    void scale() throws IOException, InterruptedException {
        for (int nodes : List.of(1000, 10_000, 100_000)) {
            Timed.run(Timed.command(
                            List.of("env", "JAVA_OPTS=-Xmx3g", "bin/graphshift"),
                            "embed",
                            workloads.graph(Shape.GROUPS, nodes, MEAN_DEGREE, 0, false),
                            "--attributes",
                            words(nodes)))
                    .print(String.format(Locale.ROOT, "embed, %,d nodes with attributes", nodes), "", null);
        }
    }

    /** Half of a node's words come from a hundred that the nodes numbered near it favour. */
    private Path words(int nodes) throws IOException {
        Path file = workloads.folder().resolve("words.csv");
        SplittableRandom random = new SplittableRandom(workloads.seed());
        try (BufferedWriter out = Files.newBufferedWriter(file)) {
            out.write("node,feature,value\n");
            for (int entry = 0; entry < nodes * WORDS_PER_NODE; entry++) {
                int node = entry / WORDS_PER_NODE;
                int word = node / NODES_PER_TOPIC * 37 + random.nextInt(entry % 2 == 0 ? 100 : VOCABULARY);
                out.write("n" + node + ",w" + word % VOCABULARY + ",1\n");
            }
        }
        return file;
    }
}
