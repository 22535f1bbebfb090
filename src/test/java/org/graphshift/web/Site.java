package org.graphshift.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.InetAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.graphshift.insight.Inference;
import org.graphshift.insight.Insight;
import org.graphshift.insight.Insight.Heading;
import org.graphshift.insight.Insight.Status;
import org.graphshift.insight.Recall;
import org.graphshift.ledger.Archive;
import org.graphshift.ledger.ArchivedWindow;
import org.graphshift.ledger.Bench;
import org.graphshift.ledger.Delivery;
import org.graphshift.ledger.SnapshotPart;
import org.graphshift.ledger.Topic;
import org.graphshift.model.School;
import org.graphshift.monitor.Json;
import org.graphshift.monitor.MonitorSettings;
import org.graphshift.monitor.NetworkSettings;
import org.graphshift.stream.Contacts;

/** A web server, with no broker, over a school with two planted changes and a network with an odd name. */
final class Site {
    static final String TOKEN = "full-token-for-tests";
    static final String AGGREGATES = "aggregate-token-for-tests";
    static final String ODD_NAME = "<b>ward 7/é%";
    static final int DAYS = 40;
    static final School SCHOOL = new School(1, LocalDate.of(2024, 1, 1), DAYS, ZoneOffset.UTC);

    private static final HttpClient CLIENT = HttpClient.newHttpClient();
    static final Bench BENCH = filled();

    /** Tests share it, and it ends with their JVM. */
    static final WebServer SERVER = serve(BENCH, 0);

    private Site() {}

    /** Serves the snapshots that a bench has now, and its board as it goes on. */
    static WebServer serve(Bench bench, int port) {
        return serve(bench, port, new Access(InetAddress.getLoopbackAddress(), TOKEN, AGGREGATES));
    }

    static WebServer serve(Bench bench, int port, Access access) {
        Archive archive = archive(bench);
        return new WebServer(
                access,
                port,
                new Backend(
                        bench.board(),
                        archive,
                        insights(archive),
                        new NetworkSettings(MonitorSettings.DEFAULT, Map.of()),
                        bench,
                        () -> "",
                        order -> bench.deliver(new Delivery.Command(order))));
    }

    static JsonNode json(String path, String token) {
        HttpResponse<String> response = get(path, token);
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return Json.read(response.body().getBytes(UTF_8), JsonNode.class);
    }

    static HttpResponse<String> get(String path, String token) {
        return send(request(path).header("Authorization", "Bearer " + token));
    }

    static HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(SERVER.url() + path));
    }

    static HttpResponse<String> send(HttpRequest.Builder request) {
        return CLIENT.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }

    private static Bench filled() {
        Bench bench = new Bench();
        SCHOOL.nodes().forEach(update -> bench.deliver(new Delivery.Node(update)));
        bench.upload(
                "u",
                IntStream.range(0, DAYS)
                        .boxed()
                        .flatMap(day -> SCHOOL.day(day).stream())
                        .toList());
        bench.upload("v", Contacts.day(ODD_NAME, 0, 9));
        return bench;
    }

    /** Only the school has insights, and only for its last days. They are inferred at first use. */
    private static BiFunction<String, Stream<Heading>, Stream<Insight>> insights(Archive archive) {
        Map<Instant, Insight> inferred = new HashMap<>();
        return (network, windows) -> {
            synchronized (inferred) {
                if (inferred.isEmpty() && network.equals(School.NETWORK)) {
                    Recall recall = Recall.NOTHING;
                    for (Instant start : archive.windows(network).tailSet(Instant.parse("2024-02-05T00:00:00Z"))) {
                        ArchivedWindow window = Objects.requireNonNull(archive.read(network, start, part -> part));
                        SnapshotPart part = window.parts().get(0);
                        Heading heading = new Heading(network, part.windowStart(), part.windowEnd(), part.revision());
                        Insight insight = Inference.of(heading, window.timed(), recall);
                        inferred.put(start, insight);
                        recall = recall.and(window.timed(), insight);
                    }
                }
            }
            return windows.map(window -> network.equals(School.NETWORK)
                    ? inferred.getOrDefault(window.start().toInstant(), window.without(Status.SKIPPED, "it is too old"))
                    : window.without(Status.OFF, "they are off"));
        };
    }

    /** The bench's own archive parses every snapshot for each one that is read. These windows have one part each. */
    private static Archive archive(Bench bench) {
        Map<String, TreeMap<Instant, ArchivedWindow>> windows = new TreeMap<>();
        for (JsonNode json : bench.published().latest(Topic.SNAPSHOTS)) {
            SnapshotPart part = Json.read(Json.bytes(json), SnapshotPart.class);
            assertThat(part.parts()).isOne();
            windows.computeIfAbsent(part.network(), network -> new TreeMap<>())
                    .put(part.windowStart().toInstant(), new ArchivedWindow(List.of(part)));
        }
        return new Archive() {
            @Override
            public NavigableSet<Instant> windows(String network) {
                return windows.getOrDefault(network, new TreeMap<>()).navigableKeySet();
            }

            @Override
            public ArchivedWindow read(String network, Instant start, UnaryOperator<SnapshotPart> thin) {
                ArchivedWindow window =
                        windows.getOrDefault(network, new TreeMap<>()).get(start);
                return window == null
                        ? null
                        : new ArchivedWindow(window.parts().stream().map(thin).toList());
            }
        };
    }
}
