package org.graphshift.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.EventBatch;
import org.graphshift.window.Windowing;
import org.junit.jupiter.api.Test;

class EventSpoolTest {
    private static final long DAY_MILLIS = 86_400_000;

    @Test
    void eventsBeyondTheBudgetComeBackTheSameFromSeveralThreads() {
        try (EventSpool inMemory = filled(Long.MAX_VALUE);
                EventSpool spilled = filled(1_000_000)) {
            assertThat(spilled.networks()).containsExactly("x", "y");
            assertThat(spilled.events()).isEqualTo(150_000);
            assertThat(spilled.networks().parallelStream()
                            .map(network -> events(spilled, network))
                            .toList())
                    .isEqualTo(List.of(events(inMemory, "x"), events(inMemory, "y")));
        }
    }

    @Test
    void intervalsCanBeKeptWhole() {
        EdgeEvent night = new EdgeEvent("x", DAY_MILLIS - 1, 1000, "a", "b", 2);
        try (EventSpool spool = new EventSpool(network -> Windowing.UTC_DAYS, true, 0)) {
            spool.add(night);
            spool.drain();

            assertThat(events(spool, "x")).containsExactly(night);
        }
    }

    private static EventSpool filled(long budgetBytes) {
        Random random = new Random(8);
        EventSpool spool = new EventSpool(network -> Windowing.UTC_DAYS, false, budgetBytes);
        for (int i = 0; i < 150_000; i++) {
            spool.add(new EdgeEvent(
                    i % 2 == 0 ? "x" : "y",
                    random.nextLong(5 * DAY_MILLIS),
                    i % 1000,
                    "n" + i % 50,
                    "m" + i % 70,
                    1 + i % 3));
        }
        spool.drain();
        return spool;
    }

    private static List<EdgeEvent> events(EventSpool spool, String network) {
        List<EventBatch> batches = new ArrayList<>();
        spool.windows(network).forEach(window -> spool.forEachBatch(network, window, batches::add));
        List<EdgeEvent> events = new ArrayList<>();
        for (EventBatch batch : batches) {
            for (int event = 0; event < batch.size(); event++) {
                events.add(batch.event(network, event));
            }
        }
        return events;
    }
}
