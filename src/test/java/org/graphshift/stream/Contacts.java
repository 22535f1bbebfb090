package org.graphshift.stream;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.graphshift.cli.Commands;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.EventJson;

/** Seeded events for tests of the service, and the reports that a file run gives for them. */
public final class Contacts {
    public static final long DAY = 86_400_000;

    /** Day 0: a Monday. */
    public static final long START = Instant.parse("2024-01-01T00:00:00Z").toEpochMilli();

    private Contacts() {}

    /** One day's events among 24 people, in order of time. */
    public static List<EdgeEvent> day(String network, int day, int count) {
        Random random = new Random(31L * day + network.hashCode() + 1000L * count);
        List<EdgeEvent> events = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int source = random.nextInt(24);
            int target = (source + 1 + random.nextInt(1 + source % 7)) % 24;
            events.add(new EdgeEvent(
                    network, START + day * DAY + 1000L * random.nextInt(86_400), 0, "p" + source, "p" + target, 1));
        }
        events.sort(Comparator.comparingLong(EdgeEvent::timeMillis));
        return events;
    }

    /** The days from one, inclusive, to another, exclusive. */
    public static List<EdgeEvent> days(String network, int from, int until, int perDay) {
        return IntStream.range(from, until)
                .boxed()
                .flatMap(day -> day(network, day, perDay).stream())
                .toList();
    }

    @SafeVarargs
    public static List<EdgeEvent> join(List<EdgeEvent>... parts) {
        return Stream.of(parts).flatMap(List::stream).toList();
    }

    /** Writes events as JSON Lines. */
    public static Path file(Path folder, List<EdgeEvent> events) {
        try {
            return Files.write(
                    Files.createTempFile(folder, "events", ".jsonl"),
                    events.stream()
                            .map(event -> new String(EventJson.write(event), StandardCharsets.UTF_8))
                            .toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What {@code analyze} prints. */
    public static List<JsonNode> analyzed(Path folder, List<EdgeEvent> events, Object... options) {
        return Commands.run(Stream.concat(
                                Stream.of("analyze", file(folder, events), "--format", "jsonl"), Stream.of(options))
                        .toArray())
                .json();
    }
}
