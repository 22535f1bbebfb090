package org.graphshift.stream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.graphshift.cli.Running.eventually;
import static org.graphshift.stream.Contacts.days;

import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.IntStream;
import org.graphshift.cli.Running;
import org.graphshift.event.EdgeEvent;
import org.graphshift.ledger.Topic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

class LimitsIT {
    @Test
    @EnabledIfSystemProperty(named = "long", matches = ".*", disabledReason = "a long test; add -Dlong")
    void aFloodOfNetworkNamesIsRefusedInASmallHeapWhileAKnownNetworkGoesOn(@TempDir Path folder) {
        Deployment deployment = Deployment.fresh(folder);
        try (Running monitor = deployment.run("one").awaitReady()) {
            assertThat(deployment
                            .command("send", Contacts.file(folder, days("ward", 0, 2, 50)))
                            .exitCode())
                    .isZero();
            deployment.produce(IntStream.range(0, 13_000)
                    .mapToObj(i -> new EdgeEvent("device-" + i, Contacts.START, 0, "a", "b", 1))
                    .toList());
            deployment.produce(days("ward", 2, 4, 50));
            eventually()
                    .pollInterval(Duration.ofSeconds(3))
                    .untilAsserted(() -> assertThat(Published.read(deployment.cluster(), Topic.REJECTED)
                                    .all(Topic.REJECTED))
                            .hasSizeBetween(1001, 1002)
                            .allMatch(
                                    rejected -> rejected.get("reason").asText().equals("too_many_networks")));
            eventually().until(() -> monitor.json("/api/networks/ward/windows").size() == 4);
            assertThat(monitor.get("/metrics").statusCode()).isEqualTo(200);
            assertThat(monitor.stop())
                    .as(monitor.output()
                            .lines()
                            .filter(line -> !line.startsWith("device-"))
                            .toList()
                            .toString())
                    .isZero();
        }
    }
}
