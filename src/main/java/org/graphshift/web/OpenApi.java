package org.graphshift.web;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.graphshift.monitor.Json;

/** The OpenAPI description. Published records have the schemas of their topics, so that each is written once. */
final class OpenApi {
    private static final Map<String, String> TOPICS =
            Map.of("NetworkStatus", "networks", "WindowReport", "shifts", "Alert", "alerts", "Insight", "insights");

    private OpenApi() {}

    static JsonNode description() throws IOException {
        JsonNode description = read("web/openapi.json");
        for (Map.Entry<String, String> each : TOPICS.entrySet()) {
            ObjectNode schema =
                    read("topics/graphshift." + each.getValue() + ".json").withObjectProperty("schema");
            schema.remove("$schema");
            for (JsonNode link : schema.findParents("$ref")) {
                String within = link.get("$ref").asText().substring(1);
                ((ObjectNode) link).put("$ref", "#/components/schemas/" + each.getKey() + within);
            }
            description.withObject("/components/schemas").set(each.getKey(), schema);
        }
        return description;
    }

    private static JsonNode read(String name) throws IOException {
        return Json.read(IOUtils.resourceToByteArray("/org/graphshift/" + name), JsonNode.class);
    }
}
