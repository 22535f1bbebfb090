package org.graphshift.notify;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.graphshift.monitor.Json;

/** A Slack incoming webhook. Names from the data go in as plain text, so that none can become a mention or a link. */
public final class Slack extends Receiver {
    private static final int MAX_HEADER_CHARS = 150;
    private static final int MAX_SECTION_CHARS = 3000;

    private final Endpoint endpoint;

    public Slack(String url) {
        this.endpoint = new Endpoint(url, null);
    }

    @Override
    void send(Notice notice, Instant now) throws Undelivered {
        String link = "<" + escaped(notice.link()) + "|Explanation>";
        // A text each, since two links with a long name in them would pass the limit of one.
        List<Map<String, ?>> footer = new ArrayList<>();
        footer.add(markup(link));
        if (notice.dashboard() != null) {
            footer.add(markup("<" + escaped(notice.dashboard()) + "|Dashboard>"));
        }
        footer.add(markup("Alert " + escaped(notice.id())));
        List<Map<String, ?>> blocks = List.of(
                plain("header", notice.headline(), MAX_HEADER_CHARS),
                plain("section", (notice.summary() + "\n" + notice.involved()).strip(), MAX_SECTION_CHARS),
                Map.of("type", "context", "elements", footer));
        // The text is what a phone's notification shows, and all that services without Slack's blocks do.
        String text = escaped(notice.headline() + ". " + notice.summary()) + " " + link;
        // Unfurling would have Slack fetch the links.
        Map<String, ?> message = Map.of("text", text, "blocks", blocks, "unfurl_links", false);
        endpoint.send("POST", "", Json.bytes(message), Map.of());
    }

    @Override
    Duration pause() {
        return Duration.ofSeconds(1);
    }

    private static Map<String, ?> plain(String type, String text, int maxChars) {
        String fitting = Notice.clipped(escaped(text), maxChars).replaceFirst("&[a-z]*…$", "…");
        return Map.of("type", type, "text", Map.of("type", "plain_text", "text", fitting, "emoji", false));
    }

    private static Map<String, ?> markup(String text) {
        return Map.of("type", "mrkdwn", "text", text, "verbatim", true);
    }

    /** Slack decodes these three entities and no others. */
    private static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
