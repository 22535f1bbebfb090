package org.graphshift.cli;

import java.time.LocalTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import org.graphshift.event.BadInputException;
import org.graphshift.event.RecordFormat;
import org.graphshift.io.Columns;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Which topics hold the events, and how the records of the user's own topics are read. */
final class TopicInputOptions {
    @Option(
            names = "--topics",
            split = ",",
            paramLabel = "TOPIC",
            description = "Your own topics of events, read besides graphshift.edges. They may hold JSON (see --fields)"
                    + " or lines of CSV (see --columns).")
    private List<String> topics = new ArrayList<>();

    @Mixin
    private FieldOptions fields = new FieldOptions();

    @Option(names = "--record-time", description = "Take an event's time from its record's Kafka timestamp.")
    private boolean recordTime;

    @Option(
            names = "--network-from",
            paramLabel = "field|key|topic",
            description = "What names an event's network. Default: its network field, or else 'default'.")
    private @Nullable String networkFrom;

    List<String> topics() {
        return topics.stream().map(String::strip).distinct().toList();
    }

    /** The format of topics other than the edges topic. */
    RecordFormat format(ZoneId zone) {
        Columns columns = Columns.parse(fields.columns());
        if (!columns.attributes().isEmpty()) {
            throw new BadInputException(
                    "a topic of events cannot carry node attributes; send them to graphshift.nodes");
        }
        return new RecordFormat(
                fields.fields(),
                columns.places(),
                fields.values(zone, LocalTime.MIDNIGHT),
                recordTime,
                FieldOptions.choice("--network-from", networkFrom, RecordFormat.NetworkFrom.FIELD));
    }
}
