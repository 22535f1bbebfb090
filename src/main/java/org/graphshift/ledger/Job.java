package org.graphshift.ledger;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.graphshift.event.EventBatch;
import org.graphshift.event.NodeHistory;
import org.graphshift.graph.Snapshot;
import org.graphshift.graph.SnapshotBuilder;
import org.graphshift.monitor.Json;
import org.graphshift.monitor.Monitor;
import org.graphshift.monitor.MonitorState;
import org.graphshift.monitor.WindowReport;
import org.graphshift.window.Window;
import org.jspecify.annotations.Nullable;

/**
 * The analysis of consecutive windows. It carries all that it needs and touches nothing else, so it can run on any
 * thread, and a job that is lost in a crash is simply planned again.
 *
 * @param state the stored state before the first window; null at the start of the network
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Job(Monitor monitor, byte @Nullable [] state, List<byte[]> nodeUpdates, List<Task> tasks) {

    /** Results are not held back for longer than this by the windows after them. */
    private static final Duration SLICE = Duration.ofSeconds(3);

    private static final int PIECE_BYTES = 1 << 20;
    private static final int MAX_LOOSE_PIECES = 32;

    /**
     * One window to step through.
     *
     * @param changes the entry's count of changes that {@code pieces} reflects
     * @param publish false for a window that is only replayed on the way to a revision
     */
    record Task(
            Window window, List<byte[]> earlier, List<byte[]> pieces, long changes, boolean publish, int revision) {}

    /**
     * One window's result, ready to be stored and published.
     *
     * @param merged the window's events in fewer pieces; empty if that would gain nothing
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Result(
            Task task,
            WindowReport report,
            byte[] reportJson,
            List<byte[]> snapshotParts,
            byte[] state,
            List<byte[]> merged,
            Effort effort) {}

    /** The results of the first tasks, at least one. */
    List<Result> run() {
        long startNanos = System.nanoTime();
        NodeHistory history = new NodeHistory();
        nodeUpdates.forEach(update -> history.add(Book.NODES.read(update)));
        MonitorState current = state == null ? MonitorState.INITIAL : MonitorState.FORMAT.read(state);
        List<Result> results = new ArrayList<>();
        for (Task task : tasks) {
            long began = System.nanoTime();
            SnapshotBuilder events = new SnapshotBuilder(
                    monitor.settings().windowing().endingIn(task.window),
                    task.window,
                    monitor.settings().rules(),
                    history);
            task.earlier.forEach(piece -> events.add(Book.EVENTS.read(piece)));
            task.pieces.forEach(piece -> events.add(Book.EVENTS.read(piece)));
            Snapshot snapshot = events.build();
            long built = System.nanoTime();
            Monitor.Step step = monitor.step(current, snapshot);
            long stepped = System.nanoTime();
            current = step.state();
            results.add(new Result(
                    task,
                    step.report(),
                    Json.bytes(Json.tree(step.report()).put("revision", task.revision)),
                    task.publish ? SnapshotPart.of(snapshot, step, task.revision) : List.of(),
                    MonitorState.FORMAT.write(current),
                    merge(task.pieces),
                    Effort.between(began, built, stepped, System.nanoTime())));
            if (System.nanoTime() - startNanos > SLICE.toNanos()) {
                break;
            }
        }
        return results;
    }

    /** A live network adds a tiny piece with every commit, and each would be stored for a year. */
    private static List<byte[]> merge(List<byte[]> pieces) {
        long bytes = pieces.stream().mapToLong(piece -> piece.length).sum();
        List<byte[]> merged = new ArrayList<>();
        if (pieces.size() <= MAX_LOOSE_PIECES * (1 + bytes / PIECE_BYTES)) {
            return merged;
        }
        EventBatch.Builder events = new EventBatch.Builder();
        for (byte[] piece : pieces) {
            if (events.maxBytes() > PIECE_BYTES) {
                merged.add(Book.EVENTS.write(events.build()));
                events = new EventBatch.Builder();
            }
            EventBatch batch = Book.EVENTS.read(piece);
            for (int i = 0; i < batch.size(); i++) {
                events.add(
                        batch.timeMillis(i),
                        batch.durationMillis(i),
                        batch.source(i),
                        batch.target(i),
                        batch.weight(i));
                if (batch.continues(i)) {
                    events.markContinued();
                }
            }
        }
        merged.add(Book.EVENTS.write(events.build()));
        return merged;
    }
}
