package org.graphshift.detect;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.graphshift.detect.Rhythm.Peers;
import org.graphshift.graph.Graph;
import org.jspecify.annotations.Nullable;

/**
 * Every channel's verdict on one window.
 *
 * @param learning see {@link Assessment#learning}
 * @param echo how much of a deviation the open alert accounts for, in the channel that raised it; NaN if unknown
 */
record Verdicts(Map<Channel, Verdict> verdicts, boolean learning, double echo) {
    /** A window with fewer contacts has no structure to speak of. */
    private static final int FEWEST_EDGES = 10;

    /** A channel with this score may explain an alert that another raised. */
    private static final double CLEARLY_RAISED = 1.5;

    /** Of two accounts that are about as good, the one that has names for its groups is the more useful. */
    private static final double NAMED_BONUS = 1.25;

    /** Judges a window that lasts from {@code time} to {@code until}, in local milliseconds. */
    static Verdicts of(
            Observation now,
            List<Grouping> groupings,
            DetectorState.Parts past,
            TimeScales scales,
            long time,
            long until) {
        Graph graph = now.graph();
        boolean tiny = graph.edgeCount() < FEWEST_EDGES;
        Rhythm rhythm = new Rhythm(past.history(), scales, time);
        Peers volume = rhythm.forVolume(graph.edgeCount() == 0 ? rhythm.busiest(time, until) : time, graph.edgeCount());
        Peers structure = rhythm.forStructure(time, graph.nodeCount());
        Function<Memory, @Nullable ChannelInput> inputOf = memory ->
                tiny || memory.people().isEmpty() ? null : ChannelInput.of(now, groupings, memory, structure.level());
        ChannelInput input = inputOf.apply(past.memory());
        OpenChange open = past.change();
        ChannelInput ifStayed = open == null ? null : inputOf.apply(open.ifStayed());

        Map<Channel, Verdict> verdicts = new EnumMap<>(Channel.class);
        double echo = Double.NaN;
        for (Channel channel : Channel.values()) {
            // Those who met in the window that raised an alert are no strangers any more.
            Finding finding = channel.find(graph, open != null && channel.countsStrangers() ? ifStayed : input);
            if (finding == null) {
                continue;
            }
            Calibration calibration =
                    new Calibration(channel, channel.isVolume() ? volume : structure, graph.edgeCount() == 0);
            Drift drift = past.drifts().getOrDefault(channel, Drift.NONE);
            double excused = open == null ? Double.NaN : open.excuses(channel, graph.nodeCount());
            Verdict verdict = Verdict.of(channel, finding, calibration, drift, excused);
            double deviation = verdict.deviation();
            // While an alert is open, only what is surprising whether it stays or passes is news.
            if (open != null && verdict.usesMemory()) {
                verdict = channel == open.cause() ? verdict : Verdict.of(channel, finding, calibration, drift, 0);
                Finding second = channel.find(graph, ifStayed);
                Verdict stayed = second == null ? null : Verdict.of(channel, second, calibration, drift, 0);
                verdict = verdict.atMost(stayed);
                deviation -= stayed == null || channel.twoSided() ? 0 : Math.max(0, stayed.deviation());
            }
            echo = open != null && open.cause() == channel ? deviation : echo;
            verdicts.put(channel, verdict);
        }
        boolean learning = verdicts.values().stream()
                .filter(verdict -> verdict.channel().isVolume() == tiny)
                .allMatch(Verdict::learning);
        return new Verdicts(verdicts, learning, echo);
    }

    Verdict contacts() {
        return Objects.requireNonNull(verdicts.get(Channel.CONTACTS));
    }

    /** The highest score of a channel with a large enough effect, leaving out those that alone are still learning. */
    double score(double minEffect) {
        return weighty(minEffect).mapToDouble(Verdict::score).max().orElse(0);
    }

    /** The most surprised of the channels that call for an alert. */
    Optional<Verdict> firing(double threshold, double minEffect, Predicate<Verdict> admitted) {
        return weighty(minEffect)
                .filter(admitted)
                .filter(verdict -> !verdict.learning() && verdict.score() >= threshold)
                .max(Comparator.comparingDouble(Verdict::score));
    }

    /**
     * The verdict that explains an alert. One change shows in many channels, and the most surprised need not be the
     * most telling, so among all that are clearly raised it is the one that accounts for most of the window.
     */
    Verdict explaining(Verdict strongest, double minEffect) {
        boolean everywhere = strongest.channel() == Channel.STRANGERS
                || strongest.channel() == Channel.APART
                || strongest.channel().isVolume();
        double least = Math.max(CLEARLY_RAISED, everywhere ? strongest.score() / 2 : 0);
        return weighty(minEffect)
                .filter(verdict -> verdict.channel() == strongest.channel()
                        || (verdict.score() >= least && verdict.departure().gain() > 0))
                .max(Comparator.comparingDouble(verdict ->
                        verdict.departure().gain() * (verdict.channel() == Channel.GROUPS ? NAMED_BONUS : 1)))
                .orElse(strongest);
    }

    List<Evidence> evidence() {
        return verdicts.values().stream()
                .filter(Verdict::judged)
                .map(verdict -> new Evidence(
                        verdict.channel().label(),
                        verdict.score(),
                        verdict.deviation(),
                        verdict.departure().observed(),
                        verdict.departure().usual(),
                        verdict.learning()))
                .toList();
    }

    Reading reading(Observation now, long time, Reading.Role role) {
        Graph graph = now.graph();
        List<Channel> channels = Stream.of(Channel.values())
                .takeWhile(channel -> graph.edgeCount() >= FEWEST_EDGES || channel.isVolume())
                .toList();
        float[] levels = new float[channels.size()];
        float[] sizes = new float[channels.size()];
        for (int i = 0; i < levels.length; i++) {
            Verdict verdict = verdicts.get(channels.get(i));
            levels[i] = verdict == null ? Float.NaN : (float) verdict.level();
            sizes[i] = verdict == null ? Float.NaN : (float) verdict.departure().size();
        }
        return new Reading(
                time,
                graph.nodeCount(),
                graph.edgeCount(),
                role,
                levels,
                sizes,
                Shape.featureSet(now.table()),
                Shape.spreads(now.table()));
    }

    private Stream<Verdict> weighty(double minEffect) {

        return verdicts.values().stream()
                .filter(verdict -> verdict.judged() && verdict.effect() >= minEffect)
                .filter(verdict -> !verdict.channel().isVolume() || Volume.counts(verdict.departure()))
                .filter(verdict -> !verdict.learning() || learning);
    }
}
