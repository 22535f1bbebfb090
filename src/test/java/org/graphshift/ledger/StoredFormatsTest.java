package org.graphshift.ledger;

import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.graphshift.stream.Contacts.day;
import static org.graphshift.stream.Contacts.days;
import static org.graphshift.stream.Contacts.join;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.graphshift.event.BadInputException;
import org.graphshift.event.EventBatch;
import org.graphshift.event.NodeUpdate;
import org.graphshift.event.StoredFormat;
import org.graphshift.monitor.Json;
import org.junit.jupiter.api.Test;

/** What a version stored must open in every later one. {@link #main} writes the fixture of a new version. */
class StoredFormatsTest {
    private static final Path VERSION_1 = Path.of("src/test/resources/stored/version-1.cbor.gz");
    private static final StoredFormat<Fixture> FIXTURE = new StoredFormat<>(Fixture.class, 1);

    /** A whole shelf, one delivery of each kind, and the JSON of a snapshot. */
    record Fixture(Map<String, byte[]> shelf, List<byte[]> deliveries, byte[] snapshot) {}

    public static void main(String[] args) throws IOException {
        Bench bench = new Bench();
        NodeUpdate update = new NodeUpdate("a", "p1", NodeUpdate.ALWAYS, Map.of("age", "40"));
        bench.deliver(new Delivery.Node(update));
        bench.upload("u", join(days("a", 0, 30, 100), days("a", 31, 33, 100)));
        bench.deliver(day("a", 0, 1));
        EventBatch.Builder events = new EventBatch.Builder();
        day("a", 33, 2).forEach(events::add);
        List<Delivery> deliveries = List.of(
                new Delivery.Chunk(
                        "a", "edges", 0, new long[] {9000, 1}, bench.now, new UploadPlace("v", 0, 2), events.build()),
                new Delivery.Node(update),
                new Delivery.Command(Order.acknowledge(
                        "a", bench.board.alerts().get(0).alert().id(), "seen")),
                new Delivery.Discards(
                        List.of(new Rejection(Rejection.Reason.MALFORMED, "not JSON", "edges", 0, 9002, null, "x")),
                        3));
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(Path.of(args[0])))) {
            out.write(FIXTURE.write(new Fixture(
                    bench.stored,
                    deliveries.stream().map(Delivery.FORMAT::write).toList(),
                    Json.bytes(bench.published.all(Topic.SNAPSHOTS).get(1)))));
        }
    }

    @Test
    void version1OpensWholeAndGoesOn() throws IOException {
        Fixture fixture = fixture();
        assertThat(fixture.shelf.keySet().toString())
                .contains("account/", "/window/", "/upload/", "/events/", "/late/", "/state/", "/node/", "/alert/");
        Bench bench = opened(fixture.shelf);
        fixture.deliveries.forEach(delivery -> bench.deliver(Delivery.FORMAT.read(delivery)));
        bench.deliver(day("a", 31, 5));
        bench.pass(ofMinutes(1));
        assertThat(bench.reports()).containsExactly("02-01 r1", "02-02 r1", "02-03 r0");
        assertThat(bench.board.lastReport("a").learning()).isFalse();
        assertThat(bench.board.alerts().get(0).acknowledged().note()).isEqualTo("seen");
        assertThat(bench.board.unattributed().received()).isEqualTo(4);

        bench.deliver(new Delivery.Command(Order.of(Order.Action.RECOMPUTE, "a", null)));
        bench.pass(ofMinutes(1));
        assertThat(bench.published.latest(Topic.SHIFTS).stream()
                        .mapToLong(report -> report.get("events").asLong())
                        .sum())
                .isEqualTo(3200 + 1 + 2 + 5);
        assertThat(new ArchivedWindow(List.of(Json.read(fixture.snapshot, SnapshotPart.class)))
                        .timed()
                        .nodeCount())
                .isEqualTo(24);
    }

    @Test
    void aNewerVersionIsRefusedWithoutDamage() throws IOException {
        Map<String, byte[]> shelf = new TreeMap<>(fixture().shelf);
        shelf.get("account/a")[0] = 99;
        Bench bench = new Bench();
        bench.stored.putAll(shelf);
        assertThatThrownBy(bench::restart).hasMessageContaining("format version 99");
        assertThat(bench.stored).isEqualTo(shelf);
    }

    @Test
    void aNewerMonitorStateStopsOnlyItsNetworksAnalysisAndKeepsTheEvents() throws IOException {
        Map<String, byte[]> shelf = fixture().shelf;
        shelf.keySet().stream().filter(key -> key.contains("/state/")).forEach(key -> shelf.get(key)[0] = 99);
        Bench bench = opened(shelf);
        bench.deliver(join(day("a", 33, 100), day("b", 0, 9)));
        bench.pass(ofMinutes(1));
        assertThat(bench.reports()).containsExactly("01-01 r0");
        assertThat(bench.board.status("a").failure()).contains("format version 99");
        assertThat(bench.board.status("a").openWindows()).isOne();
    }

    @Test
    void damagedBytesGiveAnErrorOfTheirOwnKind() throws IOException {
        Random random = new Random(1);
        List<byte[]> deliveries = fixture().deliveries;
        for (int trial = 0; trial < 3000; trial++) {
            byte[] bytes = deliveries.get(trial % deliveries.size()).clone();
            bytes[1 + random.nextInt(bytes.length - 1)] = (byte) random.nextInt();
            assertThat(catchThrowable(() -> Delivery.FORMAT.read(bytes)))
                    .matches(error -> error == null || error instanceof UncheckedIOException);

            StringBuilder header = new StringBuilder("abc:12:345");
            header.setCharAt(random.nextInt(header.length()), ":-9 x\0".charAt(random.nextInt(6)));
            header.setLength(1 + random.nextInt(12));
            assertThat(catchThrowable(() -> assertThat(UploadPlace.parse(header.toString()))
                            .matches(place -> place.index() >= 0 && place.index() < place.total())))
                    .matches(error -> error == null || error instanceof BadInputException);
        }
    }

    private static Bench opened(Map<String, byte[]> shelf) {
        Bench bench = new Bench();
        bench.stored.putAll(shelf);
        bench.now += ofMinutes(1).toMillis();
        bench.restart();
        return bench;
    }

    private static Fixture fixture() throws IOException {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(VERSION_1))) {
            return FIXTURE.read(in.readAllBytes());
        }
    }
}
