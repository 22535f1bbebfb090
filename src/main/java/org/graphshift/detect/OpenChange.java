package org.graphshift.detect;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.graphshift.graph.Graph;

/**
 * An alert on structure or volume of which it is not yet known whether it stays. Meanwhile both memories are kept.
 *
 * @param time when it was raised, in local milliseconds
 * @param nodes the size of the window that raised it
 * @param size the deviation of the channel that raised it
 * @param windows over how many windows its evidence was added up
 * @param peaks each channel's largest deviation since
 * @param echoes what share of {@code size} the last comparable windows showed, newest first
 * @param ifStayed the memory to go on with if it stays
 */
record OpenChange(
        String id,
        long time,
        int nodes,
        Channel cause,
        double size,
        int windows,

        SortedMap<Channel, Double> peaks,
        List<Double> echoes,
        Memory ifStayed) {

    private static final int MOST_ECHOES = 3;
    private static final double CLEARLY_STAYED = 0.45;
    private static final double CLEARLY_PASSED = 0.2;

    /** A window with fewer of the people cannot tell. */
    private static final double COMPARABLE = 0.6;

    static OpenChange raised(
            String id, long time, Graph graph, Verdict cause, Map<Channel, Verdict> all, Memory ifStayed) {
        double size = cause.windows() > 1 ? cause.drift().meanScore() : cause.deviation();
        return new OpenChange(
                id,
                time,
                graph.nodeCount(),
                cause.channel(),
                size,
                cause.windows(),
                peaks(new TreeMap<>(), all),
                List.of(),
                ifStayed);
    }

    /** The deviation of a channel that this change accounts for, in a window of some size. */
    double excuses(Channel channel, int windowNodes) {
        double peak = peaks.getOrDefault(channel, 0.0);
        // Deviations in windows of other sizes are on another scale.
        boolean alike = windowNodes >= COMPARABLE * nodes && nodes >= COMPARABLE * windowNodes;
        return alike ? peak : 3 * peak;
    }

    /** This change after one more window with contacts. */
    OpenChange after(Graph graph, Verdicts judged, TimeScales scales) {
        List<Double> next = new ArrayList<>(echoes);
        if (!Double.isNaN(judged.echo()) && (cause.isVolume() || graph.nodeCount() >= COMPARABLE * nodes)) {
            next.add(0, judged.echo() / size);
        }
        return new OpenChange(
                id,
                time,
                nodes,
                cause,
                size,
                windows,
                peaks(peaks, judged.verdicts()),
                List.copyOf(next.subList(0, Math.min(MOST_ECHOES, next.size()))),
                ifStayed.plus(graph, scales));
    }

    /**
     * Where the alert stands. To have stayed it must last into the next day, or a long lunch would. With no comparable
     * window for over a week, the network has become another.
     */
    AlertStatus status(long now, TimeScales scales) {
        boolean enough = echoes.size() == MOST_ECHOES;
        boolean overdue = now - time > scales.windowsIn(8, MOST_ECHOES + 1) * scales.windowMillis();
        if (echoes.isEmpty()) {
            return overdue ? AlertStatus.STAYED : AlertStatus.RAISED;
        }
        AlertStatus leaning = leaning();
        boolean clear = echo() >= CLEARLY_STAYED || (echo() < CLEARLY_PASSED && windows == 1 && !scales.withinDay());
        boolean early = leaning == AlertStatus.STAYED && now - time < TimeScales.DAY;
        return (clear || enough || overdue) && !early ? leaning : AlertStatus.RAISED;
    }

    OpenChange remembering(UnaryOperator<Memory> learn) {
        return new OpenChange(id, time, nodes, cause, size, windows, peaks, echoes, learn.apply(ifStayed));
    }

    /** The better guess so far. */
    AlertStatus leaning() {
        return echo() >= (CLEARLY_STAYED + CLEARLY_PASSED) / 2 ? AlertStatus.STAYED : AlertStatus.PASSED;
    }

    boolean changedVolume() {
        return cause.isVolume() || Math.abs(peaks.getOrDefault(Channel.CONTACTS, 0.0)) > 3;
    }

    private double echo() {
        return echoes.stream().mapToDouble(echo -> echo).average().orElse(0);
    }

    private static SortedMap<Channel, Double> peaks(Map<Channel, Double> before, Map<Channel, Verdict> verdicts) {
        SortedMap<Channel, Double> peaks = new TreeMap<>(before);
        verdicts.values().stream()
                .filter(Verdict::judged)
                .forEach(verdict -> peaks.merge(
                        verdict.channel(), verdict.deviation(), (a, b) -> Math.abs(b) > Math.abs(a) ? b : a));
        return peaks;
    }
}
