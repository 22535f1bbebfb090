package org.graphshift.stream;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.graphshift.Prerequisites.data;
import static org.graphshift.Prerequisites.program;
import static org.graphshift.cli.Running.eventually;
import static org.graphshift.stream.Contacts.analyzed;
import static org.graphshift.stream.Contacts.day;
import static org.graphshift.stream.Contacts.days;
import static org.graphshift.stream.Contacts.file;
import static org.graphshift.stream.Contacts.join;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.zip.GZIPInputStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.graphshift.cli.Commands;
import org.graphshift.cli.Running;
import org.graphshift.event.EdgeEvent;
import org.graphshift.ledger.Topic;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One running monitor on a real broker. Each test has a network of its own. */
class ServiceIT {
    private static final String SCHOOL = "primary-school/primaryschool.csv.gz";

    @TempDir
    static Path folder;

    private static Deployment deployment;
    private static Running monitor;
    private static String badges;

    @BeforeAll
    static void start() throws Exception {
        deployment = Deployment.fresh(folder);
        badges = deployment.cluster().prefix() + "-badges";
        try (Admin admin = deployment.cluster().admin()) {
            admin.createTopics(List.of(new NewTopic(badges, Optional.of(2), Optional.empty())))
                    .all()
                    .get();
        }
        Path config = Files.writeString(folder.resolve("graphshift.yaml"), """
                topics: [%s]
                fields: time=seen.at,source=reader,target=tag
                network-from: key
                networks:
                  paris:
                    zone: Europe/Paris
                    directed: true
                  twice:
                    deduplicate: true
                """.formatted(badges));
        monitor = deployment.run("one", "--config", config).awaitReady();
    }

    @AfterAll
    static void stop() {
        try (Running stopping = monitor) {
            assertThat(stopping.stop()).isZero();
            assertThat(stopping.output()).doesNotContain("ERROR").doesNotContainPattern("\\bp\\d+\\b");
        }
    }

    @Test
    void sendingThePrimarySchoolGivesTheTwoReportsThatAnalyzePrints() {
        Commands.Result sent = deployment.command(
                "send", data(SCHOOL), "--columns", "time,source,target,_,_", "--origin", "2009-10-01T00:00:00Z");
        assertThat(sent.out()).as(sent.err()).startsWith("Sent 125,773 events");
        List<JsonNode> reports = deployment.all(Topic.SHIFTS, "default");
        assertThat(reports)
                .isEqualTo(analyzedSchool("default"))
                .extracting(report -> List.of(
                        report.get("events").asInt(),
                        report.get("nodes").asInt(),
                        report.get("edges").asInt()))
                .containsExactly(List.of(60_623, 236, 5901), List.of(65_150, 238, 5541));
        assertThat(reports.get(1).at("/contrast/loadings")).isNotEmpty();
        assertThat(monitor.json("/api/networks/default/windows")).isNotEmpty();
        JsonNode snapshot = deployment.all(Topic.SNAPSHOTS, "default").get(0);
        assertThat(snapshot.get("nodes")).hasSize(236);
        assertThat(snapshot.at("/edges/weights")
                        .valueStream()
                        .mapToDouble(JsonNode::asDouble)
                        .sum())
                .isEqualTo(60_623);
    }

    @Test
    void theSameEventsFromKcatOnePartitionAfterAnotherGiveTheSameReports() throws Exception {
        List<String> rows;
        try (BufferedReader lines = new BufferedReader(
                new InputStreamReader(new GZIPInputStream(Files.newInputStream(data(SCHOOL))), UTF_8))) {
            rows = lines.lines().toList();
        }
        for (int partition = 0; partition < 3; partition++) {
            Process kcat = new ProcessBuilder(
                            program("kcat"),
                            "-P",
                            "-b",
                            deployment.cluster().bootstrapServers(),
                            "-t",
                            deployment.cluster().topic(Topic.EDGES),
                            "-p",
                            String.valueOf(partition))
                    .start();
            try (Writer in = kcat.outputWriter(UTF_8)) {
                for (int row = partition; row < rows.size(); row += 3) {
                    String[] cells = rows.get(row).split("\t");
                    in.write("{\"network\":\"kcat\",\"time\":%d,\"source\":%s,\"target\":\"%s\"}\n"
                            .formatted(1_254_355_200 + Long.parseLong(cells[0]), cells[1], cells[2]));
                }
            }
            assertThat(kcat.waitFor()).isZero();
        }
        deployment.awaitReports("kcat", analyzedSchool("kcat"));
    }

    @Test
    void badRecordsAreRejectedCountedAndLoggedAndStopNothing() {
        String edges = deployment.cluster().topic(Topic.EDGES);
        deployment.produce(
                edges,
                null,
                "not json".getBytes(UTF_8),
                null,
                new byte[] {-1, -2, 0},
                "[".repeat(5000).getBytes(UTF_8),
                ("{\"source\":\"" + "x".repeat(990_000) + "\"}").getBytes(UTF_8),
                "{\"network\":\"rough\",\"time\":\"2099-01-01T00:00:00Z\",\"source\":\"p1\",\"target\":\"p2\"}"
                        .getBytes(UTF_8));
        List<EdgeEvent> events =
                join(days("rough", 0, 2, 40), List.of(new EdgeEvent("rough", Contacts.START, 0, "p1", "p1", 1)));
        deployment.produce(events);
        deployment.awaitReports("rough", analyzed(folder, events));

        assertThat(deployment.all(Topic.REJECTED, ""))
                .hasSize(5)
                .allMatch(record -> record.get("topic").asText().equals(edges));
        assertThat(deployment.all(Topic.REJECTED, "rough"))
                .extracting(record -> record.get("reason").asText())
                .containsExactly("future");
        eventually().untilAsserted(() -> {
            assertThat(monitor.metric("graphshift_events_rejected_total{network=\"\""))
                    .isEqualTo(6);
            assertThat(monitor.metric("graphshift_events_received_total{network=\"rough\""))
                    .isEqualTo(81);
            assertThat(monitor.metric("graphshift_events_self_loops_total{network=\"rough\""))
                    .isEqualTo(1);
            assertThat(monitor.output())
                    .containsPattern(
                            "Rejected \\d+ as malformed, the first at " + edges + " partition \\d offset \\d+");
        });
    }

    @Test
    void aSecondFileRevisesARepeatedOneIsExplainedAndALateOneIsRefusedUntilRecomputed() {
        Path first = file(folder, days("wards", 0, 10, 40));
        assertThat(deployment.command("send", first).exitCode()).isZero();
        assertThat(deployment.command("send", first).out()).contains("already sent");
        List<EdgeEvent> reversed = new ArrayList<>(days("wards", 0, 10, 40));
        Collections.reverse(reversed);
        assertThat(deployment.command("send", file(folder, reversed)).out()).contains("already sent");
        assertThat(deployment.command("send", file(folder, day("wards", 8, 15))).exitCode())
                .isZero();
        assertThat(deployment.all(Topic.SHIFTS, "wards")).hasSize(12);

        Path late = file(folder, join(day("wards", 0, 5), day("wards", 9, 5)));
        Commands.Result refused = deployment.command("send", late);
        assertThat(refused.exitCode()).isEqualTo(2);
        assertThat(refused.err()).contains("5 of 10 events are too late", "Nothing was sent");

        assertThat(deployment.command("send", late, "--late").exitCode()).isZero();
        assertThat(deployment.command("status").out())
                .contains("1 instance running", "420 counted", "5 rejected (late 5)");
        assertThat(deployment.command("recompute", "wards").exitCode()).isZero();
        deployment.awaitReports(
                "wards",
                analyzed(
                        folder,
                        join(days("wards", 0, 10, 40), day("wards", 8, 15), day("wards", 0, 5), day("wards", 9, 5))));
    }

    @Test
    void aReplayOfYearsWithWronglyDatedEventsEndsInTheFileRunWithoutTheOneFarAhead() {
        List<EdgeEvent> events =
                join(day("years", -16_000, 3), days("years", -1500, -1496, 40), days("years", -800, -797, 40));
        deployment.produce(join(day("years", 300, 1), events));
        deployment.awaitReports("years", analyzed(folder, events));
        deployment.produce(day("years", -797, 40));
        deployment.awaitReports("years", analyzed(folder, join(events, day("years", -797, 40))));
        eventually().until(() -> deployment.command("status").out().contains("may be wrongly dated"));
    }

    @Test
    void aBadgeThatUploadsTwiceCountsOnceWhereThatIsAskedFor() {
        List<EdgeEvent> events = join(days("twice", 0, 2, 40), day("twice", 1, 40));
        deployment.produce(events);
        deployment.awaitReports("twice", analyzed(folder, events, "--deduplicate"));
        assertThat(deployment.latest(Topic.SHIFTS, "twice").get(1).get("events").asInt())
                .isEqualTo(40);
    }

    @Test
    void anAlertIsPublishedOnceCanBeAcknowledgedAndIsWithdrawnWhenTheMissingDayArrives() {
        deployment.command("send", file(folder, join(days("gap", 0, 30, 300), day("gap", 31, 300))));
        JsonNode alert = deployment.all(Topic.ALERTS, "gap").stream()
                .filter(record -> record.get("kind").asText().equals("silence"))
                .findFirst()
                .orElseThrow();
        assertThat(deployment
                        .command("acknowledge", alert.get("id").asText(), "--note", "unplugged")
                        .out())
                .startsWith("Acknowledged");
        deployment.command("send", file(folder, day("gap", 30, 300)));
        assertThat(deployment.all(Topic.ALERTS, "gap"))
                .filteredOn(record -> record.get("id").equals(alert.get("id")))
                .extracting(record -> record.get("status").asText() + " "
                        + record.at("/acknowledged/note").asText())
                .containsExactly("raised ", "passed ", "passed unplugged", "withdrawn unplugged");
    }

    @Test
    void aUsersOwnTopicIsReadInPlaceWithItsNetworksOwnSettings() {
        List<EdgeEvent> events = days("paris", 88, 92, 40);
        deployment.produce(
                badges,
                "paris",
                events.stream()
                        .map(event -> "{\"seen\":{\"at\":%d},\"reader\":\"%s\",\"tag\":\"%s\"}"
                                .formatted(event.timeMillis(), event.source(), event.target())
                                .getBytes(UTF_8))
                        .toArray(byte[][]::new));
        deployment.awaitReports("paris", analyzed(folder, events, "--zone", "Europe/Paris", "--directed"));
    }

    @Test
    void nodeAttributesFromSendGiveTheReportsOfTheFileRun() throws Exception {
        List<String> rows = new ArrayList<>(List.of("node,age,ward"));
        for (int person = 0; person < 24; person++) {
            rows.add("p" + person + "," + (20 + person * 7 % 50) + "," + (person < 12 ? "east" : "west"));
        }
        Path nodes = Files.write(folder.resolve("nodes.csv"), rows);
        assertThat(deployment
                        .command("send", file(folder, days("aged", 0, 3, 90)), "--nodes", nodes)
                        .exitCode())
                .isZero();
        assertThat(deployment.all(Topic.SHIFTS, "aged"))
                .isEqualTo(analyzed(folder, days("aged", 0, 3, 90), "--nodes", nodes));
        assertThat(deployment.all(Topic.SHIFTS, "aged").get(1).findValuesAsText("feature"))
                .contains("age");
        assertThat(deployment.latest(Topic.NODES, "aged")).hasSize(24);

        JsonNode contacts = deployment
                .command("contacts", "--network", "aged", "--person", "p3", "--from", "2024-01-02", "--format", "json")
                .json()
                .get(0);
        assertThat(contacts.at("/nodes/0/attributes/ward").asText()).isEqualTo("east");
        assertThat(contacts)
                .isEqualTo(monitor.json("/api/networks/aged/contacts?person=p3&from=2024-01-02"))
                .isEqualTo(Commands.run(
                                "contacts",
                                file(folder, days("aged", 0, 3, 90)),
                                "--nodes",
                                nodes,
                                "--person",
                                "p3",
                                "--from",
                                "2024-01-02",
                                "--format",
                                "json")
                        .json()
                        .get(0));
    }

    @Test
    void aWindowOfSeveralMegabytesIsStoredAndPublishedInParts() {
        List<EdgeEvent> events = new ArrayList<>();
        for (int i = 0; i < 12_000; i++) {
            String id = "é".repeat(200);
            events.add(new EdgeEvent("long", Contacts.START + i * 15_000L, 0, id + i % 2500, id + i * 7 % 2477, 1));
        }
        deployment.produce(events);
        deployment.awaitReports("long", analyzed(folder, events));
        assertThat(deployment.latest(Topic.SNAPSHOTS, "long")).hasSizeGreaterThan(6);
    }

    @Test
    void aPersonAndThenTheNetworkCanBeErased() {
        List<EdgeEvent> events = days("erased", 0, 3, 60);
        deployment.produce(
                deployment.cluster().topic(Topic.NODES),
                "any",
                "{\"network\":\"erased\",\"node\":\"p3\",\"attributes\":{\"ward\":\"B\"}}".getBytes(UTF_8));
        assertThat(deployment.command("send", file(folder, events)).exitCode()).isZero();

        TopicArchive archive = new TopicArchive(deployment.cluster());
        Supplier<List<String>> stored = () -> archive.read("erased", Instant.ofEpochMilli(Contacts.START), part -> part)
                .timed()
                .nodes();
        assertThat(stored.get()).contains("p3");
        Commands.Result erased = deployment.command("erase", "erased", "--person", "p3");
        assertThat(erased.exitCode()).as(erased.err()).isZero();
        deployment.awaitReports(
                "erased",
                analyzed(
                        folder,
                        events.stream()
                                .filter(event ->
                                        !List.of(event.source(), event.target()).contains("p3"))
                                .toList()));
        for (Topic topic : Topic.values()) {
            assertThat(deployment.latest(topic, "erased").toString()).doesNotContain("\"p3\"");
        }
        assertThat(stored.get()).contains("p4").doesNotContain("p3");
        archive.close();
        assertThat(deployment.command("erase", "erased", "--person", "p33").err())
                .contains("holds nothing of 'p33'");
        assertThat(deployment.command("erase", "erased", "--everything").exitCode())
                .isZero();
        for (Topic topic : Topic.values()) {
            assertThat(deployment.latest(topic, "erased")).isEmpty();
        }
        assertThat(deployment.command("recompute", "erased").exitCode()).isEqualTo(2);
    }

    private static List<JsonNode> analyzedSchool(String network) {
        return Commands.run(
                        "analyze",
                        data(SCHOOL),
                        "--columns",
                        "time,source,target,_,_",
                        "--origin",
                        "2009-10-01T00:00:00Z",
                        "--network",
                        network,
                        "--format",
                        "jsonl")
                .json();
    }
}
