package org.graphshift.stream;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.graphshift.cli.Running.eventually;
import static org.graphshift.stream.Contacts.day;
import static org.graphshift.stream.Contacts.file;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.graphshift.cli.Commands;
import org.graphshift.cli.Running;
import org.graphshift.ledger.Topic;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A cluster with SASL, TLS and access control, and a monitor that keeps no real ids. */
class SecuredIT {
    private static final String LOGIN = "org.apache.kafka.common.security.plain.PlainLoginModule required ";
    private static final String KEY = "a key that only tests use";

    @TempDir
    static Path folder;

    private static EmbeddedBroker broker;
    private static String servers;

    @BeforeAll
    static void start() throws Exception {
        Process keytool = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "keytool")
                                .toString(),
                        "-genkeypair",
                        "-keyalg",
                        "EC",
                        "-dname",
                        "CN=localhost",
                        "-ext",
                        "san=ip:127.0.0.1",
                        "-keystore",
                        keystore(),
                        "-storepass",
                        "storepass")
                .start();
        assertThat(keytool.waitFor()).isZero();
        servers = "127.0.0.1:" + Brokers.freePort();
        broker = EmbeddedBroker.start(
                folder.resolve("broker"),
                0,
                Map.of(
                        "listeners", "SASL_SSL://" + servers,
                        "listener.security.protocol.map", "PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT,SASL_SSL:SASL_SSL",
                        "sasl.enabled.mechanisms", "PLAIN",
                        "listener.name.sasl_ssl.plain.sasl.jaas.config",
                                LOGIN + "user_monitor=\"right-password\" user_guest=\"right-password\";",
                        "ssl.keystore.location", keystore(),
                        "ssl.keystore.password", "storepass",
                        "authorizer.class.name", "org.apache.kafka.metadata.authorizer.StandardAuthorizer",
                        "super.users", "User:ANONYMOUS;User:monitor"));
    }

    @AfterAll
    static void stop() {
        broker.close();
    }

    @Test
    void overSaslAndTlsIdsFromSendAndFromOtherProducersGetTheSamePseudonyms() throws Exception {
        Deployment deployment = as("monitor", "right-password", "graphshift");
        String key = "file:" + Files.writeString(folder.resolve("key"), KEY + "\n");
        try (Running monitor = deployment.run("one", "--pseudonym-key", key).awaitReady()) {
            assertThat(deployment
                            .command("send", file(folder, day("a", 0, 400)), "--pseudonym-key", key)
                            .exitCode())
                    .isZero();
            assertThat(deployment.all(Topic.EDGES, "a").toString()).doesNotContain("\"p1\"");
            Commands.Result otherKey =
                    deployment.command("send", file(folder, day("a", 1, 9)), "--pseudonym-key", KEY + " too");
            assertThat(otherKey.err()).contains("does not use this pseudonym key");

            Deployment plain = new Deployment(new Cluster(broker.bootstrapServers(), "graphshift", Map.of()), folder);
            plain.produce("graphshift.edges", null, "p1 p2".getBytes(UTF_8));
            plain.produce(day("a", 1, 400));
            eventually().until(() -> plain.latest(Topic.SNAPSHOTS, "a").size() == 2);
            String pseudonym = Commands.runWith(Map.of("GRAPHSHIFT_PSEUDONYM_KEY", KEY), "pseudonym", "p1")
                    .out()
                    .split("\t")[0];
            for (JsonNode snapshot : plain.latest(Topic.SNAPSHOTS, "a")) {
                assertThat(snapshot.findValuesAsText("id"))
                        .hasSize(24)
                        .contains(pseudonym)
                        .noneMatch(id -> id.startsWith("p"));
            }
            assertThat(plain.all(Topic.REJECTED, ""))
                    .singleElement()
                    .matches(rejected -> rejected.get("record").isNull());
            assertThat(monitor.output()).doesNotContain("right-password", KEY);
        }
    }

    @Test
    void aWrongPasswordAndAMissingPermissionEachGiveOneLine() {
        Commands.Result wrong = as("monitor", "wrong-password", "other").command("status");
        assertThat(wrong.exitCode()).isEqualTo(1);
        assertThat(wrong.err())
                .hasLineCount(1)
                .contains("Invalid username or password")
                .doesNotContain("wrong-password");
        assertThat(as("guest", "right-password", "other").command("status").err())
                .hasLineCount(1)
                .contains("cannot create the topic other.", "a permission is missing");
    }

    private static Deployment as(String user, String password, String prefix) {
        Map<String, String> properties = new HashMap<>(Map.of(
                "security.protocol", "SASL_SSL",
                "sasl.mechanism", "PLAIN",
                "sasl.jaas.config", LOGIN + "username=\"" + user + "\" password=\"" + password + "\";",
                "ssl.truststore.location", keystore(),
                "ssl.truststore.password", "storepass"));
        return new Deployment(new Cluster(servers, prefix, properties), folder);
    }

    private static String keystore() {
        return folder.resolve("broker.p12").toString();
    }
}
