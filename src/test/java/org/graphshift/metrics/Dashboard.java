package org.graphshift.metrics;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.graphshift.Program;
import org.graphshift.monitor.Json;

/** A file in {@code dashboards/}, and as much of Grafana as it takes to run its queries. */
record Dashboard(String name, JsonNode json) {
    private static final Pattern LABEL_VALUES = Pattern.compile("label_values\\((.*), (\\w+)\\)");
    private static final Pattern VARIABLE = Pattern.compile("\\$(\\w+)");

    static Stream<Dashboard> all() {
        return Stream.of("overview", "network", "service").map(Dashboard::named);
    }

    static Dashboard named(String name) {
        try {
            return new Dashboard(
                    name, Json.read(Files.readAllBytes(Path.of("dashboards", name + ".json")), JsonNode.class));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The results of a query at one moment. */
    static JsonNode query(Program prometheus, String query, Instant time) {
        return prometheus
                .json("/api/v1/query?time=" + time + "&query=" + encoded(query))
                .at("/data/result");
    }

    /** The titles of the panels and annotations that have a query with no result, for one choice of network. */
    List<String> emptyPanels(Program prometheus, String network, Instant time) {
        Map<String, String> values = variables(prometheus, network);
        List<String> empty = new ArrayList<>();
        for (JsonNode panels : List.of(json.get("panels"), json.at("/annotations/list"))) {
            for (JsonNode panel : panels) {
                if (panel.findValuesAsText("expr").stream()
                        .anyMatch(expr ->
                                query(prometheus, filled(expr, values), time).isEmpty())) {
                    empty.add(panel.path("title").asText(panel.path("name").asText()));
                }
            }
        }
        return empty;
    }

    /** As when the dashboard is opened: all values where there can be several, and otherwise the first. */
    private Map<String, String> variables(Program prometheus, String network) {
        Map<String, String> values = new HashMap<>(Map.of("__range", "90d", "__rate_interval", "1m"));
        for (JsonNode variable : json.at("/templating/list")) {
            String name = variable.get("name").asText();
            Matcher query = LABEL_VALUES.matcher(variable.get("query").asText());
            if (query.matches()) {
                JsonNode found = prometheus
                        .json("/api/v1/label/" + query.group(2) + "/values?match[]="
                                + encoded(filled(query.group(1), values)))
                        .get("data");
                // Only a running service knows where its page is.
                assertThat(found.isEmpty() && !name.equals("page"))
                        .as("no values for %s", name)
                        .isFalse();
                String first = name.equals("network")
                        ? network.replace("\\", "\\\\").replace("\"", "\\\"")
                        : found.path(0).asText();
                values.put(name, variable.path("allValue").asText(first));
            } else {
                values.put(name, variable.at("/current/value").asText());
            }
        }
        return values;
    }

    private static String filled(String text, Map<String, String> values) {
        return VARIABLE.matcher(text).replaceAll(match -> Matcher.quoteReplacement(values.get(match.group(1))));
    }

    private static String encoded(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8);
    }

    @Override
    public String toString() {
        return name;
    }
}
