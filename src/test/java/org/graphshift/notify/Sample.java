package org.graphshift.notify;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.graphshift.ledger.AlertRecord;
import org.graphshift.ledger.Topic;
import org.graphshift.monitor.Json;
import org.graphshift.stream.Schemas;

/** Records of the alerts topic, made from the example in its definition. */
record Sample(ObjectNode tree) {
    static final String SECRET = "whsec_Z3JhcGhzaGlmdCB0ZXN0cyBzaWduIHdpdGggdGhpcw==";
    static final Links LINKS = new Links("https://graphshift.example/", "https://grafana.example");
    static final Duration WITHIN = Duration.ofDays(3);

    /** A warning that names the node p17, raised an hour after the end of its window. */
    static Sample raised(String id, Instant time) {
        return new Sample((ObjectNode) Schemas.definition(Topic.ALERTS).get("example"))
                .with("id", id)
                .with("severity", "warning")
                .with("acknowledged", null)
                .with("raisedAt", time)
                .ending(time.minus(Duration.ofHours(1)));
    }

    Sample ending(Instant end) {
        return with("windowStart", end.minus(Duration.ofDays(1))).with("windowEnd", end);
    }

    Sample acknowledged() {
        return with("acknowledged", Map.of("time", tree.get("raisedAt"), "note", "spoke to p17"));
    }

    Sample with(String field, Object value) {
        return new Sample(tree.deepCopy().putPOJO(field, value));
    }

    byte[] json() {
        return Json.bytes(tree);
    }

    Notice notice(boolean withIds) {
        return Notice.of(Json.read(json(), AlertRecord.class), LINKS, withIds);
    }
}
