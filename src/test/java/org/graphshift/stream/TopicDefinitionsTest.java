package org.graphshift.stream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.charset.StandardCharsets;
import org.graphshift.event.NodeUpdateJson;
import org.graphshift.event.RecordFormat;
import org.graphshift.event.RecordParser;
import org.graphshift.ledger.Order;
import org.graphshift.ledger.Topic;
import org.graphshift.monitor.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TopicDefinitionsTest {
    @ParameterizedTest
    @EnumSource
    void theExampleFitsTheSchemaAndRetentionIsSetOnPurpose(Topic topic) {
        Schemas.valid(topic, example(topic));
        assertThatThrownBy(() -> Schemas.valid(topic, "{}".getBytes(StandardCharsets.UTF_8)))
                .isInstanceOf(AssertionError.class);
        JsonNode config = Schemas.definition(topic).get("config");
        assertThat(config.has("retention.ms"))
                .isEqualTo(config.get("cleanup.policy").asText().contains("delete"));
    }

    @Test
    void theExamplesOfInputAreAccepted() {
        assertThat(new RecordParser(RecordFormat.DEFAULT)
                        .parse(example(Topic.EDGES), null, "edges", 0)
                        .source())
                .isEqualTo("a");
        assertThat(NodeUpdateJson.parse(example(Topic.NODES)).attributes()).containsEntry("age", "61");
        assertThat(Json.read(example(Topic.ORDERS), Order.class).action()).isEqualTo(Order.Action.RECOMPUTE);
    }

    private static byte[] example(Topic topic) {
        return Json.bytes(Schemas.definition(topic).get("example"));
    }
}
