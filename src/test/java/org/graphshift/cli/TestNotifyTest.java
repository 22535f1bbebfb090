package org.graphshift.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.graphshift.cli.Commands.Result;
import org.graphshift.notify.StandIn;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TestNotifyTest {
    @TempDir
    private Path folder;

    @Test
    void receiversComeFromFlagsSectionsFilesAndTheEnvironmentAndAFailureStopsNoOther() throws IOException {
        try (StandIn working = new StandIn();
                StandIn broken = new StandIn()) {
            broken.answer(404);
            Files.writeString(folder.resolve("slack-url"), working.url() + "/from-file\n");
            Path config = config("""
                    public-url: https://graphshift.example
                    receivers:
                      ward-team:
                        slack: file:slack-url
                        notify-networks: [ward, icu]
                        notify-severity: critical
                      archive:
                        webhook: %s/hook
                    """.formatted(working.url()));
            Map<String, String> environment = Map.of("GRAPHSHIFT_RECEIVERS_ARCHIVE_WEBHOOK_SECRET", "A".repeat(32));

            Result result =
                    Commands.runWith(environment, "test-notify", "--config", config, "--slack", broken.url() + "/hush");
            assertThat(result.exitCode()).isEqualTo(1);
            assertThat(result.out().lines())
                    .containsExactly(
                            "slack: failed: it answered with status 404; check the URL",
                            "ward-team.slack: delivered",
                            "archive.webhook: delivered");
            assertThat(working.accepted)
                    .extracting(each -> each.uri().getPath())
                    .containsExactly("/from-file", "/hook");
            assertThat(working.accepted.get(0).body())
                    .contains("Critical: test in ward", "https://graphshift.example/");

            assertThat(Commands.runWith(environment, "test-notify", "--config", config, "archive.webhook"))
                    .isEqualTo(new Result(0, "archive.webhook: delivered\n", ""));
            assertThat(Commands.runWith(environment, "test-notify", "--config", config, "archive.webhok")
                            .err())
                    .contains("'archive.webhook'");
        }
    }

    @Test
    void allMistakesAreReportedTogetherAndNoneShowsASecret() throws IOException {
        Path config = config("""
                public-url: https://user:hush@graphshift.example
                slack: hooks.slack.example/hush
                receivers:
                  a:
                    webhook: http://127.0.0.1/hush
                    grafana: http://127.0.0.1
                    grafana-token: hush hush
                  b:
                    slak: hush
                  c d:
                    webhook: http://127.0.0.1
                    webhook-secret: hush
                    alertmanager: http://127.0.0.1/hush hush
                  e:
                    slack: file:absent
                    notify-severity: loud
                """);
        Result result = Commands.run("run", "--config", config);
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err())
                .contains(
                        "public-url: ",
                        "slack: expected a URL",
                        "receivers.a.webhook: it needs webhook-secret",
                        "receivers.a.grafana: its token",
                        "unknown key 'receivers.b.slak'",
                        "the name of receivers.c d",
                        "receivers.c d.webhook: its secret must be",
                        "receivers.c d.alertmanager: expected a URL",
                        "receivers.e.slack: ",
                        "receivers.e.notify-severity: ")
                .doesNotContain("hush");
    }

    @Test
    void noReceiverIsAMistakeAndSoIsAFilterWithoutOne() {
        assertThat(Commands.run("test-notify").err()).contains("there is no receiver");
        assertThat(Commands.run("test-notify", "--notify-ids").err()).contains("apply to the receivers beside them");
    }

    private Path config(String yaml) throws IOException {
        return Files.writeString(folder.resolve("graphshift.yaml"), yaml);
    }
}
