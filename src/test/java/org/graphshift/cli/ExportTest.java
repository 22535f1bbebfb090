package org.graphshift.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportTest {
    private static final String PATH = "a,b\nb,c\nc,d\n";
    private static final String STAR = "a,b\na,c\na,d\nd,e\n";

    @TempDir
    Path folder;

    @Test
    void analyzeExportsEachWindowThatHasContacts() throws IOException {
        Path events = Files.writeString(
                folder.resolve("events.csv"),
                PATH.replace("\n", ",2024-02-05\n") + STAR.replace("\n", ",2024-02-07\n"));

        assertThat(export("analyze", events.toString(), "--zone", "Europe/Paris"))
                .isZero();
        assertThat(folder.resolve("out").toFile().list()).hasSize(8);
        assertThat(Files.readAllLines(folder.resolve("out/windows.csv"))).hasSize(4);
        assertThat(nodes("default_2024-02-05T0000_0100"))
                .map(row -> row.replaceAll("(\\.\\d\\d)\\d+", "$1"))
                .containsExactly(
                        "id,minutes,minutes_across_groups,degree",
                        "a,0.33,0,1",
                        "b,0.66,0,2",
                        "c,0.66,0,2",
                        "d,0.33,0,1");
        assertThat(nodes("default_2024-02-07T0000_0100").get(0))
                .startsWith("id,minutes,minutes_across_groups,degree,")
                .endsWith(",cpc1,cpc2,score");
    }

    @Test
    void numbersThatNameGroupsAreNoBaseFeature() throws IOException {
        Path events = Files.writeString(
                folder.resolve("events.csv"),
                PATH.replace("\n", ",2024-02-05\n") + STAR.replace("\n", ",2024-02-06\n"));
        Path people = Files.writeString(folder.resolve("people.csv"), "id,class,age\na,11,9\nb,11,8\nc,12,7\nd,12,9\n");
        StringWriter out = new StringWriter();

        Main.run(
                List.of(
                        "analyze",
                        events.toString(),
                        "--nodes",
                        people.toString(),
                        "--group-by",
                        "class",
                        "--format",
                        "jsonl"),
                Map.of(),
                new PrintWriter(out),
                new PrintWriter(new StringWriter()));

        assertThat(out.toString()).contains("\"feature\":\"age\"").doesNotContain("\"feature\":\"class\"");
    }

    @Test
    void compareExportsBothNetworksAndNeverOverAnEarlierExport() throws IOException {
        String target = Files.writeString(folder.resolve("star.csv"), STAR).toString();
        String background = Files.writeString(folder.resolve("path.csv"), PATH).toString();

        assertThat(export("compare", target, background)).isZero();
        assertThat(export("compare", background, target)).isEqualTo(2);
        assertThat(nodes("target").get(1)).startsWith("a,3,");
        assertThat(nodes("background")).hasSize(5).first().asString().endsWith(",cpc1,cpc2");
    }

    private int export(String... command) {
        List<String> args = Stream.concat(
                        Stream.of(command),
                        Stream.of(
                                "--base",
                                "degree",
                                "--export",
                                folder.resolve("out").toString()))
                .toList();
        return Main.run(args, Map.of(), new PrintWriter(new StringWriter()), new PrintWriter(new StringWriter()));
    }

    private List<String> nodes(String name) throws IOException {
        return Files.readAllLines(folder.resolve("out").resolve(name + ".nodes.csv"));
    }
}
