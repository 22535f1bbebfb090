package org.graphshift.insight;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.graphshift.embed.WarmStart;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Graph;
import org.jspecify.annotations.Nullable;

/**
 * The last few windows that had insights. It is never stored: their snapshots and insights make it again, so there is
 * no further copy of anyone to erase.
 */
public final class Recall {
    public static final int WINDOWS = 8;
    public static final Recall NOTHING = new Recall(List.of());

    private record Seen(Graph ties, Insight insight) {}

    /** The latest first. */
    private final List<Seen> windows;

    private Recall(List<Seen> windows) {
        this.windows = windows;
    }

    /** With a later window, given its graph weighted by seconds. One that is not ready adds nothing. */
    public Recall and(Graph timed, Insight insight) {
        if (insight.status() != Insight.Status.READY) {
            return this;
        }
        Insight kept = insight.with(insight.model(), insight.nodes(), List.of(), List.of(), List.of());
        return new Recall(Stream.concat(Stream.of(new Seen(Ties.of(timed), kept)), windows.stream())
                .limit(WINDOWS)
                .toList());
    }

    /** The latest first. */
    List<Insight> insights() {
        return windows.stream().map(Seen::insight).toList();
    }

    /** Each window's ties among the people of a later one, the latest first. */
    List<Adjacency> tiesAmong(Graph later) {
        return windows.stream().map(seen -> Ties.among(seen.ties, later)).toList();
    }

    int lastCommunity() {
        return windows.isEmpty() ? 0 : model().lastCommunity();
    }

    @Nullable
    WarmStart warmStart() {
        if (windows.isEmpty()) {
            return null;
        }
        List<Insight.Person> people = windows.get(0).insight.nodes();
        List<String> ids = new ArrayList<>();
        byte[] directions = new byte[people.size() * Inference.DIMENSIONS];
        for (Insight.Person person : people) {
            System.arraycopy(person.bytes(), 0, directions, ids.size() * Inference.DIMENSIONS, Inference.DIMENSIONS);
            ids.add(person.node());
        }
        return new WarmStart(ids, Inference.DIMENSIONS, directions, model().tuning());
    }

    private Insight.Model model() {
        return Objects.requireNonNull(windows.get(0).insight.model());
    }
}
