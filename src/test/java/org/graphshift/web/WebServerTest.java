package org.graphshift.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.graphshift.web.Site.AGGREGATES;
import static org.graphshift.web.Site.ODD_NAME;
import static org.graphshift.web.Site.SCHOOL;
import static org.graphshift.web.Site.SERVER;
import static org.graphshift.web.Site.TOKEN;
import static org.graphshift.web.Site.get;
import static org.graphshift.web.Site.json;
import static org.graphshift.web.Site.request;
import static org.graphshift.web.Site.send;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.ServiceException;
import org.graphshift.ledger.Bench;
import org.junit.jupiter.api.Test;

class WebServerTest {
    @Test
    void windowsComeOldestFirstAndArePagedOnlyWhenAsked() {
        assertThat(json("api/networks/school/windows", TOKEN)).hasSize(Site.DAYS);
        assertThat(json("api/networks/school/windows?from=2024-01-03T01:00:00+01:00&offset=1&limit=2", TOKEN))
                .extracting(report -> report.get("windowStart").asText())
                .containsExactly("2024-01-04T00:00:00Z", "2024-01-05T00:00:00Z");
        assertThat(get("api/networks/school/windows?limit=-1", TOKEN).statusCode())
                .isEqualTo(400);
        assertThat(get("api/networks/nobody/windows", TOKEN).statusCode()).isEqualTo(404);
    }

    @Test
    void anyNetworkNameWorksInAPath() {
        assertThat(json("api/networks/%3Cb%3Eward%207%2F%C3%A9%25/windows", TOKEN))
                .hasSize(1);
        assertThat(json("api/networks", TOKEN).findValuesAsText("network")).containsExactly(ODD_NAME, "school");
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
    void aForeignHostHeaderIsRefusedUnlessATokenGuardsTheData() throws IOException {
        try (WebServer open = Site.serve(Site.BENCH, 0, new Access(InetAddress.getLoopbackAddress(), null, null))) {
            assertThat(underAnotherName(open, TOKEN)).startsWith("HTTP/1.1 403");
        }
        assertThat(underAnotherName(SERVER, "wrong")).startsWith("HTTP/1.1 401");
        assertThat(underAnotherName(SERVER, TOKEN)).startsWith("HTTP/1.1 200");
    }

    private static String underAnotherName(WebServer server, String token) throws IOException {
        try (Socket socket = new Socket(
                InetAddress.getLoopbackAddress(), URI.create(server.url()).getPort())) {
            socket.getOutputStream()
                    .write(("GET /api/alerts HTTP/1.1\r\nHost: localhost.example.org\r\nAuthorization: Bearer " + token
                                    + "\r\nConnection: close\r\n\r\n")
                            .getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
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
        int port = URI.create(SERVER.url()).getPort();
        assertThatThrownBy(() -> Site.serve(new Bench(), port))
                .isInstanceOf(ServiceException.class)
                .hasMessageContainingAll("port " + port, "--port");
    }

    private static int post(String path, String token, String type) {
        return send(request(path)
                        .header("Authorization", "Bearer " + token)
                        .header("Content-Type", type)
                        .POST(HttpRequest.BodyPublishers.ofString("{\"note\": \"rang p101\"}")))
                .statusCode();
    }
}
