package org.graphshift;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.graphshift.cli.Commands;
import org.graphshift.monitor.Json;
import org.graphshift.notify.StandIn;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What can be checked of {@code docker/} with no Docker engine. */
class ComposeTest {
    @TempDir
    private Path folder;

    @Test
    void everyServiceIsPinnedCheckedPublishedOnLoopbackAndGivenFilesThatExist() throws IOException {
        Path docker = Files.createDirectory(folder.resolve("docker"));
        for (String name : List.of("init", "compose.yaml")) {
            Files.copy(Path.of("docker", name), docker.resolve(name));
        }
        Program.run(folder, "sh", docker.resolve("init"));
        String token = Files.readString(docker.resolve("secrets/token"));
        Program.run(folder, "sh", docker.resolve("init"));
        assertThat(docker.resolve("secrets/token")).hasContent(token).content().matches("[0-9a-f]{48}");
        assertThat(Files.getPosixFilePermissions(docker.resolve("secrets")))
                .isEqualTo(PosixFilePermissions.fromString("rwx------"));

        Path resolved = folder.resolve("resolved.json");
        Program.run(
                folder,
                "docker-compose",
                "--file=" + docker.resolve("compose.yaml"),
                "--profile=demo",
                "config",
                "--format=json",
                "--output=" + resolved);
        JsonNode stack = Json.read(Files.readAllBytes(resolved), JsonNode.class);
        assertThat(stack.get("services").fieldNames())
                .toIterable()
                .containsExactlyInAnyOrder("kafka", "graphshift", "demo", "prometheus", "alertmanager", "grafana");
        assertThat(stack.get("secrets").findValuesAsText("file")).allMatch(file -> Files.exists(Path.of(file)));
        for (JsonNode service : stack.get("services")) {
            assertThat(service.has("build") || service.get("image").asText().matches(".*:v?\\d+\\.\\d+\\.\\d+"))
                    .isTrue();
            assertThat(service.at("/healthcheck/test")).isNotEmpty();
            assertThat(service.get("ports"))
                    .allMatch(port -> port.path("host_ip").asText().equals("127.0.0.1"));
            assertThat(service.path("volumes"))
                    .filteredOn(volume -> volume.get("type").asText().equals("bind"))
                    .allMatch(volume -> volume.path("read_only").asBoolean()
                            && Files.exists(folder.relativize(
                                    Path.of(volume.get("source").asText()))));
        }
    }

    @Test
    void graphshiftAcceptsTheStacksConfigurationFile() {
        try (StandIn alertmanager = new StandIn()) {
            Commands.Result result = Commands.run(
                    "test-notify", "--config=docker/graphshift.yaml", "--alertmanager=" + alertmanager.url());
            assertThat(result.exitCode()).as(result.err()).isZero();
            assertThat(alertmanager
                            .accepted
                            .get(0)
                            .json()
                            .at("/0/annotations/dashboard")
                            .asText())
                    .startsWith("http://127.0.0.1:3000/d/graphshift-network");
        }
    }
}
