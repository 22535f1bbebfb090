package org.graphshift.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.graphshift.web.Site.AGGREGATES;
import static org.graphshift.web.Site.TOKEN;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.graphshift.monitor.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class OpenApiTest {
    private static final JsonNode API = Site.json("api/openapi.json", TOKEN);
    private static final Map<String, String> EXAMPLES = Map.of(
            "person", "p101",
            "search", "p1",
            "target", "2024-01-10T00:00:00Z",
            "background", "2024-01-03T00:00:00Z",
            "alpha", "2.5");

    static List<String> paths() {
        return API.get("paths").properties().stream()
                .filter(path -> path.getValue().has("get"))
                .map(Map.Entry::getKey)
                .toList();
    }

    @Test
    void describesExactlyTheRoutesThatAreServed() {
        assertThat(API.get("paths").properties().stream()
                        .flatMap(path -> path.getValue().properties().stream()
                                .map(method -> method.getKey().toUpperCase(Locale.ROOT) + " " + path.getKey())))
                .containsExactlyInAnyOrderElementsOf(Site.SERVER.routes());
    }

    @Test
    void everyReferenceLeadsSomewhere() {
        assertThat(API.findValuesAsText("$ref"))
                .isNotEmpty()
                .allSatisfy(link -> assertThat(API.at(link.substring(1)).isObject())
                        .as(link)
                        .isTrue());
    }

    @Test
    void theManualNamesEveryPath() throws IOException {
        String manual = Files.readString(Path.of("docs/api.md"));
        API.get("paths")
                .fieldNames()
                .forEachRemaining(path -> assertThat(manual)
                        .contains(path.replace("{network}", "NAME").replace("{id}", "ID") + "`"));
    }

    @ParameterizedTest
    @MethodSource("paths")
    void answersAsDescribed(String path) {
        assertThat(ask(path, "school", "", TOKEN).statusCode()).isEqualTo(200);
        assertThat(ask(path, "school", "", "wrong").statusCode())
                .isEqualTo(operation(path).has("security") ? 200 : 401);
        for (String name : required(path)) {
            assertThat(ask(path, "school", name, TOKEN).statusCode()).as(name).isEqualTo(400);
        }
        if (path.contains("{network}")) {
            assertThat(ask(path, "nobody", "", TOKEN).statusCode()).isEqualTo(404);
        }
    }

    @ParameterizedTest
    @MethodSource("paths")
    void showsTheAggregateTokenNoNodeId(String path) {
        HttpResponse<String> response = ask(path, "school", "", AGGREGATES);
        boolean personal = operation(path).path("description").asText().startsWith("Needs the full token");
        assertThat(response.statusCode()).isEqualTo(personal ? 403 : 200);
        assertThat(response.body()).doesNotContainPattern("\\bp\\d{3}\\b");
    }

    /** Asks with all required parameters but one, and checks the answer against the description of its status. */
    private static HttpResponse<String> ask(String path, String network, String without, String token) {
        String query = required(path).stream()
                .filter(name -> !name.equals(without))
                .map(name -> name + "=" + EXAMPLES.get(name))
                .collect(Collectors.joining("&", "?", ""));
        HttpResponse<String> response = Site.get(path.substring(1).replace("{network}", network) + query, token);
        String type =
                response.headers().firstValue("Content-Type").orElseThrow().split(";")[0];
        JsonNode content = resolved(operation(path).at("/responses/" + response.statusCode()))
                .path("content");
        assertThat(content.has(type))
                .as("%s answers %d with %s", path, response.statusCode(), type)
                .isTrue();
        if (type.equals("application/json")) {
            ObjectNode schema = content.get(type).get("schema").deepCopy();
            schema.set("components", API.get("components"));
            assertThat(SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                            .getSchema(schema)
                            .validate(Json.read(response.body().getBytes(UTF_8), JsonNode.class)))
                    .isEmpty();
        }
        return response;
    }

    private static List<String> required(String path) {
        return operation(path)
                .path("parameters")
                .valueStream()
                .map(OpenApiTest::resolved)
                .filter(each -> each.path("required").asBoolean()
                        && each.get("in").asText().equals("query"))
                .map(each -> each.get("name").asText())
                .toList();
    }

    private static JsonNode operation(String path) {
        return API.get("paths").get(path).get("get");
    }

    private static JsonNode resolved(JsonNode json) {
        return json.has("$ref") ? API.at(json.get("$ref").asText().substring(1)) : json;
    }
}
