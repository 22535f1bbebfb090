package org.graphshift.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WardFilesTest {
    @TempDir
    Path folder;

    @Test
    void aWardsBadgesGiveTheReportsOfItsPeopleUnderItsOwnLimitsAndExclusions() throws IOException {
        Path nodes = folder.resolve("people.csv");
        Path badges = folder.resolve("badges.csv");
        Path ofPeople = Files.writeString(
                folder.resolve("a.csv"),
                Commands.run("generate", "ward", "--days", 6, "--write-nodes", nodes)
                        .out());
        Path ofBadges = Files.writeString(
                folder.resolve("b.csv"),
                Commands.run("generate", "ward", "--days", 6, "--write-badges", badges)
                        .out());
        Path config = Files.writeString(folder.resolve("graphshift.yaml"), """
                format: jsonl
                nodes: people.csv
                networks:
                  default:
                    limit:
                      - role nurse with role patient above 10 hours
                    exclude:
                      2024-01-01: badges handed out, at last
                """);

        List<JsonNode> reports = Commands.run("analyze", ofBadges, "--badges", badges, "--config", config)
                .json();

        assertThat(reports)
                .hasSize(6)
                .isEqualTo(Commands.run("analyze", ofPeople, "--config", config).json());
        assertThat(reports.get(0).at("/excluded/note").asText()).isEqualTo("badges handed out, at last");
        assertThat(reports).allMatch(report -> report.at("/alert/kind").asText().equals("limit"));
    }
}
