package org.graphshift.examples;

import java.time.Instant;
import java.util.List;
import java.util.Properties;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StreamsBuilder;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.kstream.Consumed;
import org.apache.kafka.streams.kstream.KStream;
import org.apache.kafka.streams.kstream.Produced;
import org.graphshift.api.Contact;
import org.graphshift.api.MonitorConfig;
import org.graphshift.api.StreamsMonitor;

/**
 * Reads lines such as {@code 2024-02-05T09:30:20Z a b} from the topic {@code readings}, and writes reports to {@code
 * daily}. Its arguments are the bootstrap servers and an application id.
 */
public final class MonitorInYourTopology {
    private MonitorInYourTopology() {}

    public static void main(String[] args) {
        Properties properties = new Properties();
        properties.put(StreamsConfig.BOOTSTRAP_SERVERS_CONFIG, args[0]);
        properties.put(StreamsConfig.APPLICATION_ID_CONFIG, args[1]);
        properties.put(StreamsConfig.PROCESSING_GUARANTEE_CONFIG, StreamsConfig.EXACTLY_ONCE_V2);

        StreamsBuilder builder = new StreamsBuilder();
        KStream<String, Contact> contacts = builder.stream("readings", Consumed.with(Serdes.String(), Serdes.String()))
                .mapValues(MonitorInYourTopology::parse);
        StreamsMonitor monitor =
                StreamsMonitor.addTo(builder, contacts, List.of("readings"), properties, MonitorConfig.DEFAULT);
        monitor.reports().to("daily", Produced.with(Serdes.String(), StreamsMonitor.reportSerde()));

        KafkaStreams streams = new KafkaStreams(builder.build(), properties);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            streams.close();
            monitor.close();
        }));
        streams.start();
    }

    private static Contact parse(String line) {
        String[] cells = line.split(" ", 3);
        return Contact.of(Instant.parse(cells[0]), cells[1], cells[2]);
    }
}
