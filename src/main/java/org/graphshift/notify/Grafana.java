package org.graphshift.notify;

import static org.apache.commons.text.StringEscapeUtils.escapeHtml4;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.graphshift.monitor.Json;

/**
 * Grafana's annotations: one region for each alert, over its window. The API has no idempotency key, so an alert's
 * annotation is looked up by a tag, and updated if it exists.
 */
public final class Grafana extends Receiver {
    private static final String PATH = "/api/annotations";
    private static final int MAX_TAG_CHARS = 100;

    private record Annotation(long time, long timeEnd, List<String> tags, String text) {}

    private final Endpoint endpoint;

    public Grafana(String url, String token) {
        this.endpoint = new Endpoint(url, token);
    }

    @Override
    void send(Notice notice, Instant now) throws Undelivered {
        String idTag = "alert:" + notice.id();
        byte[] annotation = Json.bytes(new Annotation(
                notice.windowStart().toInstant().toEpochMilli(),
                notice.windowEnd().toInstant().toEpochMilli(),
                List.of(
                        "graphshift",
                        idTag,
                        Notice.clipped("network:" + notice.network(), MAX_TAG_CHARS),
                        "kind:" + notice.kind(),
                        "severity:" + notice.severity().label(),
                        "status:" + notice.stage()),
                escapeHtml4((notice.headline() + ". " + notice.summary() + " " + notice.involved()).strip())
                        + " <a href=\"" + escapeHtml4(notice.link()) + "\">Explanation</a>"));
        JsonNode known = find(idTag);
        if (known.isEmpty()) {
            endpoint.send("POST", PATH, annotation, Map.of());
        } else {
            endpoint.send("PUT", PATH + "/" + known.path(0).path("id").asLong(), annotation, Map.of());
        }
    }

    private JsonNode find(String tag) throws Undelivered {
        byte[] answer = endpoint.get(PATH + "?type=annotation&limit=1&tags=" + Links.encoded(tag));
        try {
            return Json.read(answer, JsonNode.class);
        } catch (UncheckedIOException e) {
            throw new Undelivered("its answer is not Grafana's; check the URL");
        }
    }
}
