package org.graphshift.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import org.graphshift.event.EventBatch;
import org.graphshift.event.NodeHistory;
import org.graphshift.graph.ContactRules;
import org.graphshift.graph.Snapshot;
import org.graphshift.graph.SnapshotBuilder;
import org.graphshift.monitor.Monitor;
import org.graphshift.monitor.MonitorSettings;
import org.graphshift.monitor.MonitorState;
import org.graphshift.stream.Contacts;
import org.graphshift.view.Contents.Pair;
import org.graphshift.window.Window;
import org.junit.jupiter.api.Test;

class PackingTest {
    private static final int DAYS = 5;

    @Test
    void aFewWindowsAreAllContrastedAtEveryAlpha() {
        Contents.Network network = pack(recording(), Integer.MAX_VALUE);

        assertThat(network.frames()).hasSize(DAYS);
        assertThat(network.pairs())
                .hasSize(DAYS * (DAYS - 1))
                .allMatch(pair -> pair.packed().planes() != null);
    }

    @Test
    void withLittleRoomTheLatestContrastIsTheOneKept() {
        Contents.Network network = pack(recording(), 1);

        assertThat(network.pairs()).extracting(Pair::target).containsExactly(day(DAYS - 1));
        assertThat(network.reports()).containsKey(day(0));
    }

    @Test
    void withLittleMemoryTheOldestGraphsGoAndTheirReportsStay() {
        Recording recording = recording();
        for (int i = 0; i < DAYS - 2; i++) {
            assertThat(recording.shrink()).isTrue();
        }

        assertThat(recording.shrink()).isFalse();
        assertThat(recording.reports).hasSize(DAYS);
        assertThat(pack(recording, Integer.MAX_VALUE).frames()).containsOnlyKeys(day(DAYS - 2), day(DAYS - 1));
    }

    private static Contents.Network pack(Recording recording, long roomBytes) {
        return new Packing(recording, Disguise.NONE, new Parcels(), roomBytes).pack();
    }

    private static Recording recording() {
        Recording recording = new Recording("ward", MonitorSettings.DEFAULT);
        MonitorState state = MonitorState.INITIAL;
        for (int day = 0; day < DAYS; day++) {
            EventBatch.Builder events = new EventBatch.Builder();
            Contacts.day("ward", day, 80).forEach(events::add);
            SnapshotBuilder builder = new SnapshotBuilder(
                    new Window(day(day).toEpochMilli(), day(day + 1).toEpochMilli()),
                    new Window(day(day).toEpochMilli(), day(day + 1).toEpochMilli()),
                    ContactRules.DEFAULT,
                    new NodeHistory());
            builder.add(events.build());
            Snapshot snapshot = builder.build();
            Monitor.Step step = new Monitor("ward", MonitorSettings.DEFAULT).step(state, snapshot);
            recording.add(step.report(), Analysed.of(step.table(), snapshot));
            state = step.state();
        }
        return recording;
    }

    private static Instant day(int day) {
        return Instant.ofEpochMilli(Contacts.START + day * Contacts.DAY);
    }
}
