package org.graphshift.ledger;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.function.Consumer;
import org.graphshift.event.EventBatch;
import org.graphshift.event.NodeHistory;
import org.graphshift.graph.Snapshot;
import org.graphshift.ledger.Spool.Tape;
import org.graphshift.monitor.FiledEvents;
import org.graphshift.monitor.Json;
import org.graphshift.monitor.Monitor;
import org.graphshift.monitor.MonitorState;
import org.graphshift.monitor.WindowReport;
import org.graphshift.window.Window;
import org.jspecify.annotations.Nullable;

/**
 * The analysis of consecutive windows. It reads and writes nothing but its spool, so it can run on any thread.
 *
 * @param state the stored state before the first window; empty at the start of the network
 * @param events by the start of their entry
 */
record Job(
        Monitor monitor,
        Tape state,
        Tape nodeUpdates,
        NavigableMap<Long, FiledEvents.Batches> events,
        List<Task> tasks,
        Spool spool) {
    /** Results are not held back for longer than this by the windows after them. */
    private static final Duration SLICE = Duration.ofSeconds(3);

    /** The stored pieces of one entry, and how many events they hold. */
    record Events(long count, Tape pieces) implements FiledEvents.Batches {
        @Override
        public void forEach(Consumer<EventBatch> sink) {
            for (int piece = 0; piece < pieces.parts(); piece++) {
                sink.accept(NetworkStore.EVENTS.read(pieces.part(piece)));
            }
        }
    }

    /**
     * One window to step through.
     *
     * @param step that of its entry; the same as {@code window} unless windows slide
     * @param changes the entry's count of changes that the events reflect
     * @param publish false for a window that is only replayed on the way to a revision
     * @param checkpoint whether a revision may want to start from the state after it
     */
    record Task(Window step, Window window, long changes, boolean publish, int revision, boolean checkpoint) {}

    /**
     * One window's result, ready to be stored and published.
     *
     * @param state empty unless it is a checkpoint, or the job's last
     * @param refusal null unless the window was too large to analyse
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Result(
            Task task,
            WindowReport report,
            byte[] reportJson,
            Tape snapshot,
            Tape state,
            Effort effort,
            Entry.@Nullable Refusal refusal) {
        long end() {
            return task.step.endMillis();
        }
    }

    private record Stepped(Result result, MonitorState state) {}

    /** The results of the first tasks, at least one. Throws {@link TooLarge} if even that needs more heap. */
    List<Result> run(long heapBytes) {
        long startNanos = System.nanoTime();
        NodeHistory history = new NodeHistory();
        for (int update = 0; update < nodeUpdates.parts(); update++) {
            history.add(NetworkStore.NODES.read(nodeUpdates.part(update)));
        }
        FiledEvents filed = new FiledEvents(monitor.settings(), history, events);
        List<Result> results = new ArrayList<>();
        MonitorState current = null;
        long stateBytes = state.bytes();
        long written = 0;
        for (Task task : tasks) {
            HeapAllowance allowance = new HeapAllowance(heapBytes, filed, task.step, stateBytes);
            try {
                Stepped stepped = step(task, current, allowance);
                results.add(stepped.result);
                current = stepped.state;
            } catch (TooLarge | OutOfMemoryError e) {
                if (results.isEmpty()) {
                    throw e instanceof TooLarge refused ? refused : allowance.exhausted();
                }
                break;
            }
            Result result = results.get(results.size() - 1);
            if (task.checkpoint) {
                results.set(results.size() - 1, withState(result, current));
                stateBytes = result.state.bytes();
            }
            // The results of small windows are published in one turn, and so in one transaction.
            written += result.snapshot.bytes() + result.state.bytes();
            if (System.nanoTime() - startNanos > SLICE.toNanos() || written > Transfers.TURN_BYTES / 2) {
                break;
            }
        }
        Result last = results.get(results.size() - 1);
        if (!last.task.checkpoint) {
            results.set(results.size() - 1, withState(last, Objects.requireNonNull(current)));
        }
        return results;
    }

    /** The result of the first task if no lane has the heap for it: a report that says so, and the state before it. */
    List<Result> refuse(Entry.Refusal refusal, boolean learning) {
        Task task = tasks.get(0);
        WindowReport report =
                monitor.tooLarge(new FiledEvents(monitor.settings(), new NodeHistory(), events), task.step, learning);
        return List.of(new Result(task, report, json(report, task), spool.tape(), state, Effort.NONE, refusal));
    }

    /** Takes the state after the last task, or null for the stored one, which is read once the graph is built. */
    private Stepped step(Task task, @Nullable MonitorState before, HeapAllowance allowance) {
        long began = System.nanoTime();
        Snapshot snapshot = allowance.snapshot();
        allowance.checkStep(snapshot.graph());
        long built = System.nanoTime();
        Monitor.Step step = monitor.step(before != null ? before : stored(), snapshot);
        long stepped = System.nanoTime();
        Tape parts = spool.tape();
        if (task.publish) {
            SnapshotParts.write(snapshot, step, task.revision, parts::add);
        }
        byte[] json = json(step.report(), task);
        Effort effort = Effort.between(began, built, stepped, System.nanoTime());
        return new Stepped(new Result(task, step.report(), json, parts, spool.tape(), effort, null), step.state());
    }

    private static byte[] json(WindowReport report, Task task) {
        return Json.bytes(Json.tree(report).put("revision", task.revision));
    }

    private MonitorState stored() {
        return state.parts() == 0 ? MonitorState.INITIAL : MonitorState.FORMAT.read(state.reader());
    }

    private static Result withState(Result result, MonitorState after) {
        long began = System.nanoTime();
        MonitorState.FORMAT.write(after, result.state.writer());
        Effort effort = result.effort.plus(new Effort(0, 0, 0, (System.nanoTime() - began) / 1e9, null));
        return new Result(result.task, result.report, result.reportJson, result.snapshot, result.state, effort, null);
    }
}
