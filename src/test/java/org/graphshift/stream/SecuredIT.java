package org.graphshift.stream;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.graphshift.cli.Running.eventually;
import static org.graphshift.stream.Contacts.day;
import static org.graphshift.stream.Contacts.file;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.acl.AccessControlEntry;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.resource.PatternType;
import org.apache.kafka.common.resource.ResourcePattern;
import org.apache.kafka.common.resource.ResourceType;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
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
                        "super.users", "User:ANONYMOUS"));
        // Exactly what docs/configuration.md lists.
        try (Admin admin = plain("graphshift").cluster().admin()) {
            admin.createAcls(List.of(
                            allow(ResourceType.TOPIC, AclOperation.CREATE),
                            allow(ResourceType.TOPIC, AclOperation.READ),
                            allow(ResourceType.TOPIC, AclOperation.WRITE),
                            allow(ResourceType.TOPIC, AclOperation.DELETE),
                            allow(ResourceType.GROUP, AclOperation.READ),
                            allow(ResourceType.TRANSACTIONAL_ID, AclOperation.WRITE)))
                    .all()
                    .get();
        }
    }

    @AfterAll
    static void stop() {
        broker.close();
    }

    @Test
    void overSaslAndTlsIdsFromSendAndFromOtherProducersGetTheSamePseudonyms() throws Exception {
        Deployment deployment = as("monitor", "right-password", "graphshift");
        String key = "file:" + Files.writeString(folder.resolve("key"), KEY + "\n");
        try (Running monitor = deployment
                .run("one", "--pseudonym-key", key, "--group-by", "ward")
                .awaitReady()) {
            assertThat(deployment
                            .command("send", file(folder, day("a", 0, 400)), "--pseudonym-key", key)
                            .exitCode())
                    .isZero();
            assertThat(deployment.all(Topic.EDGES, "a").toString()).doesNotContain("\"p1\"");
            Commands.Result otherKey =
                    deployment.command("send", file(folder, day("a", 1, 9)), "--pseudonym-key", KEY + " too");
            assertThat(otherKey.err()).contains("does not use this pseudonym key");

            Deployment plain = plain("graphshift");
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
            assertThat(deployment.command("status").out()).contains("1 instance running");
            assertThat(deployment
                            .command("erase", "a", "--person", "p1", "--pseudonym-key", key)
                            .exitCode())
                    .isZero();

            try (Admin admin = plain.cluster().admin()) {
                admin.deleteTopics(List.of("graphshift.alerts")).all().get();
            }
            assertThat(monitor.exitCode()).isEqualTo(1);
            assertThat(monitor.output())
                    .containsOnlyOnce("In network 'a', there is no node attribute 'ward'")
                    .contains("the topic graphshift.alerts was deleted")
                    .doesNotContain("right-password", KEY, "permission", "\tat ");
        }
    }

    @Test
    void anEarlierRunIsNotResumedWithoutItsStateOrItsOffsets() throws Exception {
        Cluster cluster = plain("resumed").cluster();
        Topics.createMissing(cluster);
        ThrowingCallable resume = () -> Preflight.check(cluster, Inputs.DEFAULT, true, List.of());
        assertThatThrownBy(resume)
                .hasMessageContaining("resumed-ledger-changelog, which held the monitor's whole state");
        try (Admin admin = cluster.admin()) {
            admin.createTopics(List.of(new NewTopic("resumed-ledger-changelog", 1, (short) 1)
                            .configs(Map.of("cleanup.policy", "compact"))))
                    .all()
                    .get();
            eventually().until(() -> Topics.names(cluster, admin).contains("resumed-ledger-changelog"));
            eventually().untilAsserted(() -> assertThatThrownBy(resume).hasMessageContaining("was made anew"));
            try (Outbox outbox = new Outbox(cluster)) {
                outbox.send(new ProducerRecord<>("resumed-ledger-changelog", "key", new byte[1]));
                outbox.flush();
            }
            eventually()
                    .untilAsserted(() -> assertThatThrownBy(resume).hasMessageContaining("events would count twice"));
            admin.alterConsumerGroupOffsets(
                            "resumed", Map.of(new TopicPartition("resumed.edges", 0), new OffsetAndMetadata(0)))
                    .all()
                    .get();
        }
        assertThatNoException().isThrownBy(resume);
    }

    @Test
    void aClusterThatDoesNotAnswerIsNoticed() {
        Cluster absent = new Cluster(
                "127.0.0.1:" + Brokers.freePort(),
                "graphshift",
                Map.of("default.api.timeout.ms", "100", "request.timeout.ms", "100"));
        try (ClusterWatch watch = new ClusterWatch(absent, List.of("graphshift.edges"), deleted -> {})) {
            assertThat(watch.connected()).isTrue();
            watch.start();
            eventually().until(() -> !watch.connected());
        }
        assertThatThrownBy(() -> Topics.createMissing(absent))
                .hasMessageContainingAll("no answer", "security.protocol=PLAINTEXT");
    }

    @Test
    void eachMistakeInTheTlsOrLoginSettingsIsNamed() {
        assertThat(statusWith("ssl.truststore.location", null, "ssl.truststore.password", null))
                .contains("its certificate is not trusted");
        assertThat(statusWith("ssl.truststore.password", "other")).contains(keystore(), "its password is wrong");
        assertThat(statusWith("sasl.jaas.config", null)).contains("sasl.jaas.config is not set");
        assertThat(statusWith("sasl.jaas.config", LOGIN + "password=not quoted secret;"))
                .contains("sasl.jaas.config is malformed")
                .doesNotContain("quoted", "secret");
    }

    @Test
    void aMistypedTopicOrPrefixIsRefusedAndLeavesNoTopicsBehind() throws Exception {
        Deployment deployment = plain("mistyped");
        try (Admin admin = deployment.cluster().admin()) {
            admin.createTopics(List.of(new NewTopic("badges", 1, (short) 1)))
                    .all()
                    .get();
            eventually().until(() -> admin.listTopics().names().get().contains("badges"));
            assertThat(deployment
                            .command("run", "--port", 0, "--data-dir", folder.resolve("two"), "--topics", "badgez")
                            .err())
                    .contains("did you mean 'badges'?");
            assertThat(deployment.command("status").err()).contains("check --topic-prefix");
            assertThat(admin.listTopics().names().get()).noneMatch(name -> name.startsWith("mistyped"));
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
        assertThat(as("guest", "right-password", "other")
                        .command("send", file(folder, day("a", 0, 9)))
                        .err())
                .contains(
                        "cannot create the topic other.", "a permission is missing", "topics that start with 'other'");
    }

    /** The one line that status gives with some properties changed, or removed by a null. */
    private static String statusWith(String... changes) {
        Map<String, String> properties =
                new HashMap<>(as("monitor", "right-password", "other").cluster().properties());
        for (int i = 0; i < changes.length; i += 2) {
            properties.put(changes[i], changes[i + 1]);
        }
        properties.values().removeIf(Objects::isNull);
        String err = new Deployment(new Cluster(servers, "other", properties), folder)
                .command("status")
                .err();
        assertThat(err).hasLineCount(1);
        return err;
    }

    private static AclBinding allow(ResourceType type, AclOperation operation) {
        return new AclBinding(
                new ResourcePattern(type, "graphshift", PatternType.PREFIXED),
                new AccessControlEntry("User:monitor", "*", operation, AclPermissionType.ALLOW));
    }

    /** With every permission. */
    private static Deployment plain(String prefix) {
        return new Deployment(new Cluster(broker.bootstrapServers(), prefix, Map.of()), folder);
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
