package org.graphshift.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.ServiceException;
import org.graphshift.ledger.Bench;
import org.graphshift.ledger.Delivery;
import org.graphshift.model.School;
import org.graphshift.monitor.Json;
import org.graphshift.monitor.MonitorSettings;
import org.graphshift.monitor.NetworkSettings;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class WebServerTest {
    private static final String TOKEN = "full-token-for-tests";
    private static final String AGGREGATES = "aggregate-token-for-tests";
    private static final String ODD_NAME = "<b>ward 7/é%";
    private static final School SCHOOL = new School(1, LocalDate.of(2024, 1, 1), 31, ZoneOffset.UTC);
    private static final Bench BENCH = new Bench();
    private static WebServer server;

    @BeforeAll
    static void start() {
        SCHOOL.nodes().forEach(update -> BENCH.deliver(new Delivery.Node(update)));
        BENCH.upload(
                "u",
                IntStream.range(0, 31)
                        .boxed()
                        .flatMap(day -> SCHOOL.day(day).stream())
                        .toList());
        BENCH.upload("v", org.graphshift.stream.Contacts.day(ODD_NAME, 0, 9));
        server = serve(0);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void windowsComeOldestFirstAndArePagedOnlyWhenAsked() {
        assertThat(json("api/networks/school/windows", TOKEN)).hasSize(31);
        assertThat(json("api/networks/school/windows?from=2024-01-03T01:00:00+01:00&offset=1&limit=2", TOKEN))
                .extracting(report -> report.get("windowStart").asText())
                .containsExactly("2024-01-04T00:00:00Z", "2024-01-05T00:00:00Z");
        assertThat(get("api/networks/school/windows?limit=-1", TOKEN).statusCode())
                .isEqualTo(400);
        assertThat(get("api/networks/nobody/windows", TOKEN).statusCode()).isEqualTo(404);
    }

    @Test
    void anyNetworkNameWorksInAPathAndStaysTextInThePage() {
        assertThat(json("api/networks/%3Cb%3Eward%207%2F%C3%A9%25/windows", TOKEN))
                .hasSize(1);
        assertThat(json("api/networks", TOKEN).findValuesAsText("network")).containsExactly(ODD_NAME, "school");
        assertThat(get("", TOKEN).body()).doesNotContain("<b>ward");
    }

    @Test
    void onlyTheHealthChecksNeedNoToken() {
        for (String path : List.of("", "metrics", "api/networks", "api/alerts", "health/../api/alerts")) {
            assertThat(get(path, "wrong").statusCode()).as(path).isIn(400, 401, 404);
        }
        assertThat(get("api/alerts", "wrong").statusCode()).isEqualTo(401);
        assertThat(get("health/live", "wrong").statusCode()).isEqualTo(200);
        assertThat(get("health/ready", "wrong").body()).isEqualTo("RUNNING\n");
        String basic = "Basic " + Base64.getEncoder().encodeToString(("anyone:" + TOKEN).getBytes(UTF_8));
        assertThat(send(request("api/alerts").header("Authorization", basic)).statusCode())
                .isEqualTo(200);
    }

    @Test
    void theAggregateTokenSeesNoNodeId() {
        for (String path : List.of("api/alerts", "api/networks/school/windows")) {
            assertThat(get(path, TOKEN).body()).containsPattern("\"p\\d{3}\"");
            assertThat(json(path, AGGREGATES)).hasSameSizeAs(json(path, TOKEN));
            assertThat(get(path, AGGREGATES).body()).doesNotContainPattern("\\bp\\d{3}\\b");
        }
        assertThat(get("api/networks/school/contacts?person=p101", AGGREGATES).statusCode())
                .isEqualTo(403);
    }

    @Test
    void aForeignHostHeaderIsRefused() throws IOException {
        try (Socket socket = new Socket(
                InetAddress.getLoopbackAddress(), URI.create(server.url()).getPort())) {
            socket.getOutputStream()
                    .write(("GET /api/alerts HTTP/1.1\r\nHost: localhost.example.org\r\nAuthorization: Bearer " + TOKEN
                                    + "\r\nConnection: close\r\n\r\n")
                            .getBytes(UTF_8));
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 403");
        }
    }

    @Test
    void contactsAreListedWithGroupAndMinutesLongestFirst() {
        List<EdgeEvent> events = new ArrayList<>(SCHOOL.day(1));
        events.addAll(SCHOOL.day(2));
        JsonNode answer =
                json("api/networks/school/contacts?person=p101&from=2024-01-02&to=2024-01-03&minMinutes=1", TOKEN);
        assertThat(answer.get("until").asText()).isEqualTo("2024-01-04T00:00:00Z");
        assertThat(answer.get("nodes")).isNotEmpty().allSatisfy(contact -> {
            long records = events.stream()
                    .filter(event -> List.of(event.source(), event.target())
                            .containsAll(List.of("p101", contact.get("node").asText())))
                    .count();
            assertThat(Math.round(contact.get("minutes").asDouble() * 3))
                    .isEqualTo(records)
                    .isGreaterThanOrEqualTo(3);
            assertThat(contact.at("/attributes/class").asText()).matches("\\d[AB]");
        });
        assertThat(answer.get("nodes").findValues("minutes").stream()
                        .map(minutes -> -Math.round(minutes.asDouble() * 3)))
                .isSorted();
        assertThat(get("api/networks/school/contacts?person=p101&from=2024-01-05&to=2024-01-03", TOKEN)
                        .statusCode())
                .isEqualTo(400);
    }

    @Test
    void anAlertIsAcknowledgedOnlyByJsonAndWithTheFullToken() {
        String path = "api/alerts/" + json("api/alerts", TOKEN).at("/0/id").asText() + "/acknowledgement";
        assertThat(post(path, TOKEN, "text/plain")).isEqualTo(415);
        assertThat(post(path, AGGREGATES, "application/json")).isEqualTo(403);
        assertThat(json("api/alerts", TOKEN).at("/0/acknowledged").isNull()).isTrue();
        assertThat(post(path, TOKEN, "application/json")).isEqualTo(202);
        assertThat(json("api/alerts", TOKEN).at("/0/acknowledged/note").asText())
                .isEqualTo("rang p101");
        assertThat(json("api/alerts", AGGREGATES).at("/0/acknowledged/note").asText())
                .isEmpty();
    }

    @Test
    void aTakenPortIsNamed() {
        int port = URI.create(server.url()).getPort();
        assertThatThrownBy(() -> serve(port))
                .isInstanceOf(ServiceException.class)
                .hasMessageContainingAll("port " + port, "--port");
    }

    private static WebServer serve(int port) {
        return new WebServer(
                new Access(InetAddress.getLoopbackAddress(), TOKEN, AGGREGATES),
                port,
                new Backend(
                        BENCH.board(),
                        BENCH.published(),
                        new NetworkSettings(MonitorSettings.DEFAULT, Map.of()),
                        BENCH,
                        () -> "",
                        order -> BENCH.deliver(new Delivery.Command(order))));
    }

    private static int post(String path, String token, String type) {
        return send(request(path)
                        .header("Authorization", "Bearer " + token)
                        .header("Content-Type", type)
                        .POST(HttpRequest.BodyPublishers.ofString("{\"note\": \"rang p101\"}")))
                .statusCode();
    }

    private static JsonNode json(String path, String token) {
        HttpResponse<String> response = get(path, token);
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return Json.read(response.body().getBytes(UTF_8), JsonNode.class);
    }

    private static HttpResponse<String> get(String path, String token) {
        return send(request(path).header("Authorization", "Bearer " + token));
    }

    private static HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(server.url() + path));
    }

    private static HttpResponse<String> send(HttpRequest.Builder request) {
        return HttpClient.newHttpClient()
                .sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }
}
