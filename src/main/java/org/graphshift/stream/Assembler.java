package org.graphshift.stream;

import java.time.Duration;
import java.util.Objects;
import java.util.function.LongSupplier;
import org.apache.kafka.streams.processor.Cancellable;
import org.apache.kafka.streams.processor.PunctuationType;
import org.apache.kafka.streams.processor.api.ContextualProcessor;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.graphshift.ledger.Delivery;
import org.graphshift.ledger.LedgerSettings;
import org.graphshift.ledger.Ledgers;
import org.graphshift.ledger.Publication;
import org.graphshift.ledger.Workers;
import org.jspecify.annotations.Nullable;

/** Runs the {@link Ledgers} of one partition, so that what they store and what they publish commit together. */
final class Assembler extends ContextualProcessor<String, Delivery, Publication, byte[]> {
    static final String STORE = "ledger";

    private static final Duration BUSY_TICK = Duration.ofMillis(100);

    /** Every tick costs a transaction, so they are few while nothing is expected. */
    private static final Duration IDLE_TICK = Duration.ofSeconds(2);

    private final LedgerSettings settings;
    private final Workers workers;
    private final LongSupplier drained;
    private @Nullable Ledgers ledgers;
    private @Nullable Cancellable ticks;
    private Duration interval = Duration.ZERO;

    Assembler(LedgerSettings settings, Workers workers, LongSupplier drained) {
        this.settings = settings;
        this.workers = workers;
        this.drained = drained;
    }

    @Override
    public void init(ProcessorContext<Publication, byte[]> context) {
        super.init(context);
        // Records carry the time of publication: stamped with an old event time, retention would delete them at once.
        ledgers = new Ledgers(
                new StoreShelf(context.getStateStore(STORE)),
                settings,
                workers,
                context.stateDir().toPath(),
                publication ->
                        context.forward(new Record<>(publication, publication.json(), context.currentSystemTimeMs())));
        if (context.taskId().partition() == MonitorTopology.partitionOf(Delivery.NO_NETWORK)) {
            ledgers.keepUnattributed();
        }
        interval = Duration.ZERO;
        tickEvery(BUSY_TICK);
    }

    @Override
    public void process(Record<String, Delivery> record) {
        Objects.requireNonNull(ledgers).accept(record.value(), System.currentTimeMillis());
        tickEvery(BUSY_TICK);
    }

    @Override
    public void close() {
        if (ledgers != null) {
            ledgers.close();
        }
        if (ticks != null) {
            ticks.cancel();
        }
    }

    private void tick(long now) {
        tickEvery(Objects.requireNonNull(ledgers).tick(now, drained.getAsLong()) ? BUSY_TICK : IDLE_TICK);
    }

    private void tickEvery(Duration wanted) {
        if (!wanted.equals(interval)) {
            if (ticks != null) {
                ticks.cancel();
            }
            interval = wanted;
            ticks = context().schedule(wanted, PunctuationType.WALL_CLOCK_TIME, this::tick);
        }
    }
}
