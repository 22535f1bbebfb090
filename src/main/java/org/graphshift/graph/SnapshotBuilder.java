package org.graphshift.graph;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.graphshift.event.Badges;
import org.graphshift.event.EventBatch;
import org.graphshift.event.NodeHistory;
import org.graphshift.window.Window;
import org.jspecify.annotations.Nullable;

/** Turns the events of one window, in any order and any number of batches, into its {@link Snapshot}. */
public final class SnapshotBuilder {
    /** Ten weights of 0.1 must reach a threshold of 1. */
    private static final double ROUNDING_SLACK = 1 + 1e-12;

    private static final int EVENTS_PER_WATCH = 4096;

    /** How far a builder has grown, and about how much heap it takes at its peak if nothing more is added. */
    public record Size(long events, int nodes, int edges, long bytes) {}

    private final ContactRules rules;
    private final NodeHistory history;
    private final Gathered whole;
    private final Repeats repeats = new Repeats();
    private final long stepStartMillis;
    private final @Nullable Gathered step;

    /** For each edge of the step, the same edge of the whole window. */
    private final IntArrayList stepEdges = new IntArrayList();

    private Consumer<Size> watcher = size -> {};
    private int unwatched;
    private long added;
    private long selfLoops;
    private long unassigned;

    /** For a window that may slide, and so ends in a shorter step. Contacts must have been cut where that starts. */
    public SnapshotBuilder(Window window, Window step, ContactRules rules, NodeHistory history) {
        this.rules = rules;
        this.history = history;
        this.whole = new Gathered(window, rules, history);
        this.stepStartMillis = step.startMillis();
        this.step = step.equals(window) ? null : new Gathered(step, rules, history);
    }

    /** Has the builder tell its size as it grows, to someone who may stop it by throwing. */
    public SnapshotBuilder watchedBy(Consumer<Size> watch) {
        watcher = watch;
        return this;
    }

    public SnapshotBuilder add(EventBatch recorded) {
        Badges.Worn worn = history.badges().resolve(recorded);
        EventBatch batch = worn.events();
        int[] numbers = batch.nodes().stream().mapToInt(whole::number).toArray();
        for (int event = 0; event < batch.size(); event++) {
            int source = numbers[batch.sources()[event]];
            int target = numbers[batch.targets()[event]];
            long time = batch.timeMillis(event);
            boolean continued = batch.continues(event);
            int events = whole.goesOn(time, continued) ? 0 : 1;
            added += events;
            if (source == target) {
                selfLoops += events;
            } else if (rules.dropsRepeats()) {
                repeats.add(source, target, time, batch.durationMillis(event), batch.weight(event), continued);
            } else {
                count(source, target, time, batch.durationMillis(event), batch.weight(event), continued);
            }
        }
        unassigned += worn.unassigned();
        watch();
        return this;
    }

    /** Call this once all batches have been added. */
    public Snapshot build() {
        if (rules.dropsRepeats()) {
            repeats.drain(rules, this::count);
        }
        Graph numbered = whole.numbered(this::isKept);
        Snapshot kept = whole.snapshot(numbered, this::isKept);
        return new Snapshot(
                kept.window(),
                kept.graph(),
                kept.timed(),
                kept.timeline(),
                kept.firstSeenMillis(),
                kept.lastSeenMillis(),
                kept.earlier(),
                kept.events(),
                selfLoops,
                added - selfLoops - kept.events(),
                unassigned,
                step == null ? null : latest(step, numbered));
    }

    private void count(int source, int target, long timeMillis, long durationMillis, double weight, boolean continued) {
        int edge = whole.add(source, target, timeMillis, durationMillis, weight, continued);
        if (step != null && timeMillis >= stepStartMillis) {
            int from = step.number(whole.graph.id(source));
            int to = step.number(whole.graph.id(target));
            if (step.add(from, to, timeMillis, durationMillis, weight, continued) == stepEdges.size()) {
                stepEdges.add(edge);
            }
        }
        if (++unwatched == EVENTS_PER_WATCH) {
            watch();
        }
    }

    private void watch() {
        unwatched = 0;
        long bytes = whole.peakBytes() + repeats.peakBytes() + (step == null ? 0 : step.peakBytes());
        watcher.accept(
                new Size(added, whole.graph.nodes().size(), whole.graph.totals().size(), bytes));
    }

    /** A step has the pairs that its window keeps, since thresholds are stated for a window. */
    private Snapshot.Latest latest(Gathered step, Graph numbered) {
        double[] seconds = new double[whole.graph.totals().size()];
        Arrays.fill(seconds, Double.NaN);
        for (int edge = 0; edge < stepEdges.size(); edge++) {
            seconds[stepEdges.get(edge)] = step.graph.totals().millis(edge) / 1000;
        }
        IntPredicate isKept = edge -> isKept(stepEdges.get(edge));
        return new Snapshot.Latest(
                step.snapshot(step.numbered(isKept), isKept), numbered.reweighted(edge -> seconds[(int) edge]));
    }

    private boolean isKept(int edge) {
        EdgeTotals totals = whole.graph.totals();
        return !rules.hasThreshold()
                || (totals.weight(edge) * ROUNDING_SLACK >= rules.minWeight()
                        && totals.millis(edge) >= rules.minDuration().toMillis());
    }
}
