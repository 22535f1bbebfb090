package org.graphshift.notify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.standardwebhooks.exceptions.WebhookVerificationException;
import java.net.http.HttpHeaders;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.graphshift.monitor.Json;
import org.graphshift.notify.StandIn.Answer;
import org.graphshift.notify.StandIn.Request;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What each receiver is sent, against stand-ins that hold it to its service's documentation. */
class ReceiversTest {
    private static final String MARKUP = "<!channel> <b>Süd & Nord</b>/1";

    private final StandIn server = new StandIn();
    private final Instant now = Instant.now();
    private final Sample alert = Sample.raised("a1", now).ending(Instant.parse("2024-02-06T00:00:00Z"));
    private final String sentence = alert.notice(false).summary();

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void eachCarriesTheSentenceAndALinkAndIdsOnlyWhenAsked() throws Undelivered {
        server.behaviour = request -> new Answer(200, "[]");
        for (Receiver receiver : all(server.url())) {
            receiver.send(alert.with("network", "ward 3/Süd").notice(false), now);
            assertThat(last().body())
                    .contains(sentence)
                    .contains("https://graphshift.example/#/networks/ward%203%2FS%C3%BCd/windows/2024-02-05T00:00:00Z")
                    .doesNotContain("p17");
            receiver.send(alert.notice(true), now);
            assertThat(last().body()).contains("p17");
        }
    }

    @Test
    void aFailureShowsNeitherTheAddressNorTheAnswerAndNoRedirectIsFollowed() {
        server.behaviour = request -> new Answer(307, "hush", Map.of("Location", server.url() + "/elsewhere"));
        for (Receiver receiver : all(server.url().replace("//", "//user:hush@") + "/hush")) {
            assertThatThrownBy(() -> receiver.send(alert.notice(false), now))
                    .hasMessage("it answered with status 307; give the URL that it redirects to")
                    .hasNoCause();
        }
        assertThat(server.refused).allMatch(request -> request.uri().getPath().startsWith("/hush"));
        assertThat(server.refused.get(0).headers().getFirst("Authorization")).isEqualTo("Basic dXNlcjpodXNo");
    }

    @Test
    void theReferenceLibraryOfStandardWebhooksVerifiesTheSignature() throws Exception {
        new Webhook(server.url() + "/hook?key=1", Sample.SECRET)
                .send(alert.with("network", MARKUP).notice(false), now);
        var verifier = new com.standardwebhooks.Webhook(Sample.SECRET);
        HttpHeaders headers = HttpHeaders.of(last().headers(), (name, value) -> true);

        verifier.verify(last().body(), headers);
        assertThatThrownBy(() -> verifier.verify(last().body().replace("warning", "critical"), headers))
                .isInstanceOf(WebhookVerificationException.class);
        assertThat(last().uri()).hasToString("/hook?key=1");
        assertThat(last().json().at("/data/network").asText()).isEqualTo(MARKUP);
    }

    @Test
    void slackGetsNamesAsTextAndStaysWithinItsLimits() throws Undelivered {
        server.behaviour = ReceiversTest::slack;
        Receiver slack = new Slack(server.url());
        slack.send(alert.with("network", MARKUP).with("summary", MARKUP).notice(false), now);
        assertThat(last().body()).doesNotContain("<!channel>").contains("&lt;!channel&gt;");
        assertThat(last().json().get("text").asText())
                .endsWith(last().json().at("/blocks/2/elements/0/text").asText())
                .endsWith("|Explanation>");
        assertThat(last().json().at("/blocks/2/elements/1/text").asText())
                .contains("<https://grafana.example/d/graphshift-network?var-network=%3C%21channel");

        for (String character : List.of("&", "😀", "語")) {
            String network = character.repeat(256 / character.length());
            slack.send(
                    alert.with("network", network)
                            .with("summary", network.repeat(20))
                            .notice(true),
                    now);
            assertThat(last().json().at("/blocks/0/text/text").asText()).matches(".*(&amp;|😀|語)…");
        }
    }

    @Test
    void grafanaKeepsOneAnnotationForAnAlertHoweverOftenItIsSent() throws Undelivered {
        List<ObjectNode> annotations = new ArrayList<>();
        server.behaviour = request -> grafana(request, annotations);
        Sample marked = alert.with("network", MARKUP);
        for (Sample each : List.of(marked, alert.with("id", "a2"), marked, marked.with("status", "passed"))) {
            new Grafana(server.url() + "/grafana/", "glsa_token").send(each.notice(false), now);
        }
        assertThat(annotations).hasSize(2);
        JsonNode first = annotations.get(0);
        assertThat(first.get("time").asLong()).isEqualTo(1_707_091_200_000L);
        assertThat(first.get("timeEnd").asLong()).isEqualTo(1_707_177_600_000L);
        assertThat(first.get("tags")).extracting(JsonNode::asText).contains("network:" + MARKUP, "status:passed");
        assertThat(first.get("text").asText()).startsWith("Passed").doesNotContain("<b>");
    }

    /** An incoming webhook takes {@code text} and up to 50 blocks: 150 characters in a header, 3,000 in other texts. */
    private static Answer slack(Request request) {
        JsonNode message = request.json();
        boolean valid =
                message.path("text").isTextual() && message.get("blocks").size() <= 50;
        for (JsonNode block : message.get("blocks")) {
            boolean header = block.get("type").asText().equals("header");
            for (JsonNode text : block.has("elements") ? block.get("elements") : List.of(block.get("text"))) {
                int length = text.get("text").asText().length();
                valid &= length > 0
                        && (header ? length <= 150 && text.get("type").asText().equals("plain_text") : length <= 3000);
            }
        }
        return valid ? new Answer(200, "ok") : new Answer(400, "invalid_blocks");
    }

    /** The annotations API, of a Grafana that is served under a path. Ids count from 1. */
    private static Answer grafana(Request request, List<ObjectNode> annotations) {
        String path = request.uri().getPath().replace("/grafana/api/annotations", "");
        if (!"Bearer glsa_token".equals(request.headers().getFirst("Authorization"))) {
            return new Answer(401, "{}");
        }
        if (request.method().equals("GET") && path.isEmpty()) {
            String tag = Json.text(request.uri().getQuery().replaceAll(".*tags=", ""));
            return new Answer(
                    200,
                    Json.text(annotations.stream()
                            .filter(each -> each.get("tags").toString().contains(tag))
                            .toList()));
        }
        if (request.method().equals("POST") && path.isEmpty()) {
            annotations.add(((ObjectNode) request.json()).put("id", annotations.size() + 1));
        } else if (request.method().equals("PUT") && path.matches("/\\d+")) {
            annotations.get(Integer.parseInt(path.substring(1)) - 1).setAll((ObjectNode) request.json());
        } else {
            return new Answer(404, "{}");
        }
        return new Answer(200, "{}");
    }

    private static List<Receiver> all(String url) {
        return List.of(
                new Alertmanager(url), new Slack(url), new Webhook(url, Sample.SECRET), new Grafana(url, "token"));
    }

    private Request last() {
        return server.accepted.get(server.accepted.size() - 1);
    }
}
