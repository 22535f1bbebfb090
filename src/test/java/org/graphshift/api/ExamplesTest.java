package org.graphshift.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.graphshift.examples.ContrastTwoGraphs;
import org.graphshift.examples.MonitorWithoutKafka;
import org.graphshift.examples.SupplyABaseFeature;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples work without the command line, the web server and the broker on the class path. */
class ExamplesTest {
    @TempDir
    Path folder;

    @Test
    void twoGraphsAreContrasted() throws Exception {
        assertThat(output(ContrastTwoGraphs.class))
                .containsPattern("Dispersion ratio: \\d{2,}")
                .contains("Vertex 7 lies at Point[x=");
    }

    @Test
    void deepGlBuildsOnASuppliedFeature() throws Exception {
        assertThat(output(SupplyABaseFeature.class)).contains("degree, ", ", harmonic, ");
    }

    @Test
    void theMonitorAlertsOnTheDayThatTheTeamsMix() throws Exception {
        assertThat(output(MonitorWithoutKafka.class).lines().filter(line -> line.startsWith("2024")))
                .singleElement()
                .asString()
                .startsWith("2024-02-05T00:00+01:00 People mix");
    }

    @Test
    void theManualShowsOnlyCodeThatTheExamplesHave() throws IOException {
        StringBuilder sources = new StringBuilder();
        try (Stream<Path> files = Files.list(Path.of("src/examples/java/org/graphshift/examples"))) {
            for (Path file : files.toList()) {
                sources.append(Files.readString(file));
            }
        }
        List<String> shown = Pattern.compile("(?s)```java\n(.*?)```")
                .matcher(Files.readString(Path.of("docs/library.md")))
                .results()
                .map(block -> block.group(1))
                .toList();
        assertThat(shown).hasSize(4).allSatisfy(code -> assertThat(sources).containsIgnoringWhitespaces(code));
    }

    private String output(Class<?> example) throws IOException, InterruptedException {
        Path output = folder.resolve("output.txt");
        int exitCode = LibraryUser.start(example, output).waitFor();
        assertThat(exitCode).as(Files.readString(output)).isZero();
        return Files.readString(output);
    }
}
