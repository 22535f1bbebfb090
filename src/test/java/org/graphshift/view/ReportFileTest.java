package org.graphshift.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.graphshift.cli.Commands;
import org.graphshift.model.PlantedChange;
import org.graphshift.model.School;
import org.graphshift.monitor.Json;
import org.graphshift.stream.Contacts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportFileTest {
    private static final String ID = "\\bp\\d{3}\\b";

    @TempDir
    private Path folder;

    /** What a report file holds, with its parcels opened. */
    private record Opened(JsonNode index, List<JsonNode> parcels) {
        String everything() {
            return index.get("networks") + " " + index.get("standings") + index.get("comparison") + parcels;
        }

        JsonNode parcel(JsonNode number) {
            return parcels.get(number.asInt());
        }

        JsonNode compared(String pointer) {
            return parcel(index.at("/comparison/packed" + pointer));
        }
    }

    @Test
    void holdsNoIdAndNothingElseThatNamesAPerson() throws IOException {
        Opened report = report("analyze", school(31), "--nodes", register(), "--group-by", "class,name,role,tutor");

        assertThat(report.index.at("/networks/0/alerts").findValuesAsText("node"))
                .isNotEmpty()
                .allMatch(label -> label.matches("Person [A-Z]{2}"));
        assertThat(report.everything())
                .contains("\"1A\"", "\"pupil\"", "\"age\"")
                .doesNotContainPattern(ID)
                .doesNotContain("Surname", "headmistress", "77700");
    }

    @Test
    void insightsNameNobodyAndDoNotKeepTheOrderOfTheIds() throws IOException {
        Path register = register();
        Files.writeString(register, Files.readString(register).replaceAll("(?m)^p1\\d7,.*\\n", ""));
        Opened report = report("analyze", school(2), "--nodes", register, "--insights");
        JsonNode insight =
                report.parcel(report.index.at("/networks/0/insights").iterator().next());

        assertThat(insight.get("predictedGroups").findValuesAsText("attribute")).contains("class");
        assertThat(insight.get("nodes")
                        .valueStream()
                        .map(person -> person.get("node").asText())
                        .toList())
                .isNotEmpty()
                .isSorted();
        assertThat(insight.get("predictedContacts"))
                .isNotEmpty()
                .allMatch(pair -> pair.at("/nodes/0")
                                .asText()
                                .compareTo(pair.at("/nodes/1").asText())
                        < 0);
        assertThat(report.everything()).doesNotContainPattern(ID).doesNotContain("Surname", "77700", "\"vector\"");
    }

    @Test
    void aLimitOnOnePersonDoesNotNameThem() throws IOException {
        Opened report = report(
                "analyze",
                school(2),
                "--nodes",
                register(),
                "--limit",
                "name Surname110 with anyone above 1 minutes",
                "--limit",
                "name Surname999 with anyone above 1 minutes");

        assertThat(report.everything()).contains("name Group ").doesNotContain("Surname");
    }

    @Test
    void holdsAllOfThatWhenAsked() throws IOException {
        assertThat(report("analyze", school(2), "--nodes", register(), "--with-ids")
                        .everything())
                .containsPattern(ID)
                .contains("Surname", "headmistress", "77700");
    }

    @Test
    void neitherLabelsNorOrderFollowTheIds() throws IOException {
        // The later an id, the more contacts it has.
        Path ladder = edges(
                "ladder",
                IntStream.range(100, 160)
                        .boxed()
                        .flatMap(a -> IntStream.range(259 - a, a).mapToObj(b -> "p" + a + ",p" + b)));
        Path other = random("other", 60, 300, 1);
        JsonNode frame = report("compare", ladder, other).compared("/frames/0");
        JsonNode again = report("compare", ladder, other).compared("/frames/0");

        assertThat(frame.get("nodes").valueStream().map(JsonNode::asText)).isSorted();
        assertThat(frame.at("/edges/sources").valueStream().map(JsonNode::asInt))
                .isSorted();
        assertThat(frame.at("/features/degree")).hasSize(60).isNotEqualTo(again.at("/features/degree"));
    }

    @Test
    void equalScoresAreListedByLabelAndOthersKeepTheirOrder() {
        Disguise backwards = new Disguise(id -> "" + (char) ('z' - id.charAt(0) + 'a'), Set.of(), Map.of());
        JsonNode json = backwards.report(Json.read("""
                {"alert": {"nodes": [{"node": "c", "score": 1}, {"node": "a", "score": 2}, {"node": "b", "score": 2}]}}
                """.getBytes(UTF_8), ObjectNode.class));
        assertThat(json.findValuesAsText("node")).containsExactly("x", "y", "z");
    }

    @Test
    void aLargeNetworkIsSampledAndSummedUpByCommunity() throws IOException {
        Opened report = report(
                "compare", random("a", 4000, 12_000, 1), random("b", 4000, 12_000, 2), "--base", "degree,pagerank");
        JsonNode frame = report.compared("/frames/0");

        assertThat(frame.get("nodeCount").asInt()).isGreaterThan(3900);
        assertThat(frame.get("nodes").size()).isBetween(700, Frame.MAX_NODES);
        assertThat(report.compared("/scene").at("/plane/target/0")).hasSameSizeAs(frame.get("nodes"));
        assertThat(report.compared("/scene").at("/communities/0/links")).hasSizeBetween(2, 40);
    }

    @Test
    void sharedIdsAreTheSamePeopleOnlyIfTheirContactsAgree() throws IOException {
        Path one = random("one", 80, 400, 1);
        assertThat(report("compare", one, random("more", 80, 500, 1))
                        .compared("/scene")
                        .get("samePeople")
                        .asBoolean())
                .isTrue();
        assertThat(report("compare", one, random("unrelated", 80, 400, 2))
                        .compared("/scene")
                        .get("samePeople")
                        .asBoolean())
                .isFalse();
    }

    @Test
    void aMistakenPathIsRefusedBeforeAnyWorkAndOverwritesNothing() throws IOException {
        Path events = school(1);
        String before = Files.readString(events);
        for (Path path : List.of(events, folder.resolve("absent/report.html"))) {
            Commands.Result result = Commands.run("analyze", events, "--report", path);
            assertThat(result.exitCode()).isEqualTo(2);
            assertThat(result.out()).isEmpty();
            assertThat(result.err()).contains(path.toString());
        }
        assertThat(events).hasContent(before);
        assertThat(Commands.run("analyze", events, "--with-ids").err()).contains("--report");
    }

    private Opened report(Object... args) throws IOException {
        Path file = folder.resolve("report.html");
        Commands.Result result = Commands.run(
                Stream.concat(Stream.of(args), Stream.of("--report", file)).toArray());
        assertThat(result.exitCode()).as(result.err()).isZero();
        String html = Files.readString(file);
        assertThat(html).contains("default-src 'none'").doesNotContain("'unsafe-", folder.toString());
        int start = html.indexOf("id=\"data\">") + "id=\"data\">".length();
        JsonNode index = Json.read(
                html.substring(start, html.indexOf("</script>", start)).getBytes(UTF_8), JsonNode.class);
        List<JsonNode> parcels = new ArrayList<>();
        for (JsonNode parcel : index.get("parcels")) {
            try (InputStream in = new GZIPInputStream(
                    new ByteArrayInputStream(Base64.getDecoder().decode(parcel.asText())))) {
                parcels.add(Json.read(in.readAllBytes(), JsonNode.class));
            }
        }
        return new Opened(index, parcels);
    }

    private Path school(int days) {
        School school =
                new School(1, LocalDate.of(2024, 1, 1), days, ZoneOffset.UTC, List.of(PlantedChange.Kind.GATHERING));
        return Contacts.file(
                folder,
                IntStream.range(0, days)
                        .boxed()
                        .flatMap(day -> school.day(day).stream())
                        .toList());
    }

    /** Beside a class and an age: a name, a phone number, a role that one person has, and the id of a tutor. */
    private Path register() throws IOException {
        StringBuilder rows = new StringBuilder("id,class,age,name,phone,role,tutor\n");
        rows.append("p999,1A,7,Surname999,77700999,pupil,p101\n");
        new School(1, LocalDate.of(2024, 1, 1), 1, ZoneOffset.UTC).nodes().forEach(person -> {
            int number = Integer.parseInt(person.node().substring(1));
            rows.append("%s,%s,%d,Surname%d,77700%d,%s,p1%d1\n"
                    .formatted(
                            person.node(),
                            person.attributes().get("class"),
                            6 + number % 5,
                            number,
                            number,
                            number == 110 ? "headmistress" : number % 9 == 0 ? "teacher" : "pupil",
                            number % 4));
        });
        return Files.writeString(folder.resolve("register.csv"), rows);
    }

    private Path random(String name, int nodes, int edges, long seed) throws IOException {
        Random random = new Random(seed);
        return edges(
                name,
                Stream.generate(() -> "n" + random.nextInt(nodes) + ",n" + random.nextInt(nodes))
                        .limit(edges));
    }

    private Path edges(String name, Stream<String> rows) throws IOException {
        return Files.writeString(
                folder.resolve(name + ".csv"), rows.collect(Collectors.joining("\n", "source,target\n", "\n")));
    }
}
