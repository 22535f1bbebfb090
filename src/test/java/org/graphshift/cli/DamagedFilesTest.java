package org.graphshift.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.graphshift.Damage;
import org.graphshift.event.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.Arguments;

/** Whatever happens to a file, it is read or refused with a message, and never crashes the reader. */
class DamagedFilesTest {
    private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 400);

    private final Random random = new Random(4);

    @TempDir
    Path folder;

    @Test
    void damagedEventsAreReadOrRefused() throws IOException {
        List<Object[]> samples = EventFilesTest.resavings().map(Arguments::get).toList();
        for (int round = 0; round < ROUNDS; round++) {
            Object[] sample = samples.get(round % samples.size());
            Path file = damaged((String) sample[0]);
            assertReadOrRefused(file, () -> Reading.of(file, (String) sample[1]));
            assertReadOrRefused(file, () -> Reading.graph(file, null, ""));
        }
    }

    @Test
    void damagedGraphsAndNodeFilesAreReadOrRefused() throws IOException {
        Path edges = Files.writeString(folder.resolve("edges"), "a,b\nb,c\n");
        List<String> graphs =
                List.of(GraphFilesTest.GRAPHML, GraphFilesTest.GEXF, GraphFilesTest.GML, "a b 1\nb c 2,5\n");
        for (int round = 0; round < ROUNDS; round++) {
            Path graph = damaged(graphs.get(round % graphs.size()));
            assertReadOrRefused(graph, () -> Reading.graph(graph, null, "--weighted"));
            Path nodes = damaged("id;validFrom;age;ward\na;2024-02-05;1,5;\"A\"\nb;;NA;B\n");
            assertReadOrRefused(nodes, () -> Reading.graph(edges, nodes, ""));
        }
    }

    private Path damaged(String text) throws IOException {
        return Files.write(folder.resolve("damaged"), Damage.to(text, random));
    }

    private static void assertReadOrRefused(Path file, Runnable reading) throws IOException {
        Throwable thrown = catchThrowable(reading::run);
        if (thrown != null) {
            assertThat(thrown)
                    .as("%s", new String(Files.readAllBytes(file), StandardCharsets.UTF_8))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining(file.getFileName().toString());
        }
    }
}
