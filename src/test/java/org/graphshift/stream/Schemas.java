package org.graphshift.stream;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.graphshift.ledger.Topic;
import org.graphshift.monitor.Json;

/** Checks records against the definitions in {@code topics/}. */
public final class Schemas {
    private static final Map<Topic, Schema> SCHEMAS = new ConcurrentHashMap<>();

    private Schemas() {}

    public static JsonNode definition(Topic topic) {
        return Json.read(Topics.definition(topic), JsonNode.class);
    }

    /** Parses a record, and fails unless it is valid. */
    public static JsonNode valid(Topic topic, byte[] json) {
        JsonNode record = Json.read(json, JsonNode.class);
        Schema schema = SCHEMAS.computeIfAbsent(
                topic,
                unused -> SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                        .getSchema(definition(topic).get("schema")));
        assertThat(schema.validate(
                        record, context -> context.executionConfig(config -> config.formatAssertionsEnabled(true))))
                .as("errors in a record of %s", topic)
                .isEmpty();
        return record;
    }
}
