package org.graphshift.metrics;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.graphshift.Program;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DashboardsTest {
    private static final Pattern SELECTOR = Pattern.compile("(\\w*\\(?)\\b(\\w+)\\{([^}]*)}(\\[[^]]*])?");

    @ParameterizedTest
    @MethodSource("org.graphshift.metrics.Dashboard#all")
    void everyPanelKeepsTheHabitsOfGrafanasLinter(Dashboard dashboard) {
        JsonNode json = dashboard.json();
        assertThat(json.get("uid").asText()).isEqualTo("graphshift-" + dashboard.name());
        assertThat(json.at("/templating/list").findValuesAsText("name")).startsWith("datasource", "job", "instance");
        List<Rectangle> places = new ArrayList<>();
        for (JsonNode panel : json.get("panels")) {
            String title = panel.path("title").asText();
            assertThat(List.of("/title", "/description", "/fieldConfig/defaults/unit", "/targets/0/expr"))
                    .as(title)
                    .noneMatch(path -> panel.at(path).asText().isEmpty());
            assertThat(panel.at("/datasource/uid").asText()).as(title).isEqualTo("${datasource}");
            panel.findValuesAsText("expr").forEach(DashboardsTest::checkSelectors);

            JsonNode grid = panel.get("gridPos");
            Rectangle place = new Rectangle(
                    grid.get("x").asInt(),
                    grid.get("y").asInt(),
                    grid.get("w").asInt(),
                    grid.get("h").asInt());
            assertThat(places).as(title).noneMatch(place::intersects);
            places.add(place);
        }
    }

    @Test
    void theRulesPassTheirOwnTests(@TempDir Path folder) {
        assertThat(Program.run(folder, "promtool", "test", "rules", "dashboards/rules.test.yml"))
                .contains("SUCCESS");
    }

    @Test
    void everyAlertRuleHasATestAndAPlaceInTheRunbook() throws IOException {
        String rules = Files.readString(Path.of("dashboards/rules.yml"));
        List<String> alerts = Pattern.compile("- alert: (\\w+)")
                .matcher(rules)
                .results()
                .map(match -> match.group(1))
                .toList();
        assertThat(alerts).isNotEmpty();
        for (String alert : alerts) {
            String link = "runbook: docs/runbook.md#" + alert.toLowerCase(Locale.ROOT);
            assertThat(rules).contains(link);
            assertThat(Path.of("dashboards/rules.test.yml")).content().contains(link);
            assertThat(Path.of("docs/runbook.md")).content().contains("\n## " + alert + "\n");
        }
    }

    private static void checkSelectors(String query) {
        assertThat(SELECTOR.matcher(query).results()).as(query).isNotEmpty().allSatisfy(selector -> {
            assertThat(selector.group(3)).startsWith("job=~\"$job\", instance=~\"$instance\"");
            if (selector.group(2).matches(".*_(total|sum)")) {
                assertThat(selector.group(1) + selector.group(4))
                        .isIn("rate([$__rate_interval]", "increase([$__range]");
            }
        });
    }
}
