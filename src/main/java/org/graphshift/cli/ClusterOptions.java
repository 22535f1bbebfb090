package org.graphshift.cli;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import org.graphshift.event.BadInputException;
import org.graphshift.ledger.Topic;
import org.graphshift.stream.Cluster;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Option;

/** The options that say how to reach Kafka. */
final class ClusterOptions {

    private static final String SERVERS = "bootstrap.servers";

    @Option(
            names = "--bootstrap-servers",
            paramLabel = "HOSTS",
            description = "Kafka's host:port, or several with commas. Default: the broker that 'run' starts when it is"
                    + " given none, at 127.0.0.1:9092.")
    private @Nullable String servers;

    @Option(
            names = "--kafka",
            paramLabel = "KEY=VALUE",
            description = "Any Kafka client or Streams property. May be repeated.")
    private @Nullable Map<String, String> properties;

    @Option(
            names = "--kafka-config",
            paramLabel = "FILE",
            description = "A file of Kafka properties, the place for those with passwords.")
    private @Nullable Path propertiesFile;

    @Option(
            names = "--topic-prefix",
            paramLabel = "NAME",
            description = "Starts the names of the topics, and is the consumer group. Default: graphshift.")
    private String prefix = Topic.DEFAULT_PREFIX;

    /** Whether the user named a cluster. */
    boolean given() {
        return servers != null || properties().containsKey(SERVERS);
    }

    Cluster cluster() {
        return cluster("127.0.0.1:9092");
    }

    Cluster cluster(String unlessGiven) {
        if (!prefix.matches("[\\w.-]{1,100}")) {
            throw new BadInputException("--topic-prefix may hold only letters, digits, dots, hyphens and underscores");
        }
        Map<String, String> all = properties();
        all.keySet().forEach(ClusterOptions::warnIfMisspelt);
        String fromProperties = Objects.requireNonNullElse(all.remove(SERVERS), unlessGiven);
        return new Cluster(Objects.requireNonNullElse(servers, fromProperties), prefix, Map.copyOf(all));
    }

    /** Kafka ignores a key that it does not know. Plug-ins have keys of their own, so none can be refused. */
    private static void warnIfMisspelt(String key) {
        Set<String> known = Cluster.propertyNames();
        String bare = key.replaceFirst("^(admin|producer|((main|restore|global)\\.)?consumer)\\.", "");
        String suggestion = known.contains(bare) || key.startsWith("topic.") ? "" : Text.suggestion(bare, known);
        if (!suggestion.isEmpty()) {
            LoggerFactory.getLogger(ClusterOptions.class).warn("Kafka has no property '{}'{}", bare, suggestion);
        }
    }

    private Map<String, String> properties() {
        Map<String, String> all = new HashMap<>();
        if (propertiesFile != null) {
            Properties loaded = new Properties();
            try (Reader reader = Files.newBufferedReader(propertiesFile)) {
                loaded.load(reader);
            } catch (IOException | IllegalArgumentException e) {
                throw new BadInputException("cannot read the Kafka properties in " + propertiesFile + ": " + e);
            }
            loaded.stringPropertyNames().forEach(key -> all.put(key, loaded.getProperty(key)));
        }
        all.putAll(Objects.requireNonNullElse(properties, Map.of()));
        return all;
    }
}
