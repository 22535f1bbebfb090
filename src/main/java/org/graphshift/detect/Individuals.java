package org.graphshift.detect;

import java.util.Arrays;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import org.graphshift.detect.Description.Participants;
import org.graphshift.detect.Finding.Departure;
import org.graphshift.graph.Adjacency;
import org.graphshift.measure.Sums;
import org.jspecify.annotations.Nullable;

/** Evidence from each person against their own past: how many they meet, whom, for how long, and in which direction. */
final class Individuals {
    /** The share of a mover's contacts that follow their new habits. */
    private static final double MOVED = 0.7;

    /** Where weights hardly vary, one repeated contact is still no news. */
    static final double LEAST_LOG_VARIANCE = 0.1;

    private static final double KNEE = 3.5;

    private Individuals() {}

    static Finding busier(ChannelInput input) {
        return activity(input, AlertKind.HUBS, 1);
    }

    static Finding quieter(ChannelInput input) {
        return activity(input, AlertKind.WITHDRAWAL, -1);
    }

    private static Finding activity(ChannelInput input, AlertKind kind, int sign) {
        Adjacency all = input.graph().all();
        double[] usual = input.usualDegree();
        double[] odds = each(
                input,
                node -> Odds.ofCount(
                        all.degree(node),
                        usual[node],
                        1 / (input.person(node).present() + ChannelInput.PRIOR_WINDOWS)));
        double dispersion = Math.max(1, dispersion(odds));
        return standouts(
                each(input, node -> sign * (all.degree(node) - usual[node]) > 0 ? odds[node] / dispersion : 0),
                all::degree,
                node -> usual[node],
                kind,
                "contacts",
                (who, values) ->
                        who + " had far " + (sign > 0 ? "more" : "fewer") + " contacts than before: " + values);
    }

    /**
     * People whose contacts are better explained by their having joined some community, which may be their own with
     * other partners, or by their meeting anyone, than by their habits.
     */
    static @Nullable Finding movers(ChannelInput input) {
        Expectation model = input.expectation();
        if (model.contacts() == 0) {
            return null;
        }
        Adjacency met = model.met();
        int[] community = model.communities();
        double[] volume = new double[Arrays.stream(community).max().orElseThrow() + 1];
        for (int node = 0; node < community.length; node++) {
            volume[Math.max(0, community[node])] += met.degree(node);
        }
        double price =
                Math.log(1.0 + Arrays.stream(volume).filter(each -> each > 0).count());
        Sums joined = new Sums(volume.length);
        double[] odds = each(input, node -> {
            double anyone = 0;
            for (int arc = met.offsets()[node]; arc < met.offsets()[node + 1]; arc++) {
                int other = met.neighbours()[arc];
                double lift = MOVED / (1 - MOVED) * met.degree(node) * met.degree(other) / model.chance(arc);
                anyone += Math.log1p(lift / (2 * model.contacts()));
                joined.add(community[other], Math.log1p(lift / volume[community[other]]));
            }
            double best = anyone;
            for (int i = 0; i < joined.size(); i++) {
                best = Math.max(best, joined.of(joined.key(i)));
            }
            joined.clear();
            return (best + met.degree(node) * Math.log(1 - MOVED)) / (1 + model.roughness()) - price;
        });
        double[] unfamiliar = each(input, node -> met.degree(node) - familiar(model, node));
        double share = Arrays.stream(unfamiliar).sum() / (2 * model.contacts());
        Departure found = standouts(
                odds,
                node -> unfamiliar[node],
                node -> share * met.degree(node),
                AlertKind.REGROUP,
                "unlikely contacts",
                (who, values) -> who + " met other people than before: " + values);
        // A contact between two movers has counted for both.
        return new Departure(found.size(), found.gain() / 2, found.observed(), found.usual(), found.description());
    }

    /** How many of a node's contacts were likelier than if everyone met at random. */
    private static int familiar(Expectation model, int node) {
        Adjacency met = model.met();
        int count = 0;
        for (int arc = met.offsets()[node]; arc < met.offsets()[node + 1]; arc++) {
            double atRandom = met.degree(node) / (2.0 * model.contacts()) * met.degree(met.neighbours()[arc]);
            count += model.chance(arc) >= atRandom ? 1 : 0;
        }
        return count;
    }

    /** People whose contacts weigh more or less than those with the same partners did. */
    static @Nullable Finding intensity(ChannelInput input) {
        Adjacency all = input.graph().all();
        double[] sums = new double[input.size()];
        double[] weights = new double[input.size()];
        double[] logs = new double[input.size()];
        double squares = 0;
        long count = 0;
        for (int node = 0; node < sums.length; node++) {
            for (int arc = all.offsets()[node]; arc < all.offsets()[node + 1]; arc++) {
                int pair = input.pairs()[arc];
                if (pair >= 0) {
                    double recent = input.memory().pairs().recent()[pair];
                    double trust = recent / (recent + 1);
                    double log = Math.log(all.weights()[arc]);
                    double residual = log - input.memory().pairs().logWeight()[pair];
                    sums[node] += trust * residual;
                    logs[node] += trust * log;
                    weights[node] += trust;
                    squares += trust * residual * residual;
                    count++;
                }
            }
        }
        double total = Arrays.stream(weights).sum();
        if (total == 0) {
            return null;
        }
        double common = Arrays.stream(sums).sum() / total;

        double variance = Math.max(LEAST_LOG_VARIANCE, (squares - total * common * common) / count);
        double[] change = each(input, node -> weights[node] == 0 ? 0 : sums[node] / weights[node] - common);
        double[] odds = each(input, node -> change[node] * change[node] * weights[node] / variance / 2);
        double dispersion = Math.max(1, dispersion(odds));
        IntToDoubleFunction typical = node -> weights[node] == 0 ? 0 : Math.exp(logs[node] / weights[node]);
        return standouts(
                each(
                        input,
                        node -> odds[node]
                                / dispersion
                                / (1 + input.expectation().roughness())),
                typical,
                node -> typical.applyAsDouble(node) / Math.exp(change[node]),
                AlertKind.INTENSITY,
                "in weight per contact",
                (who, values) -> who + " spent a different amount of time with their usual contacts: " + values);
    }

    /** People who send a larger or smaller share of their contacts than they did. */
    static @Nullable Finding direction(ChannelInput input) {
        if (!input.graph().directed()) {
            return null;
        }
        Adjacency out = input.graph().out();
        IntToDoubleFunction arcs = node -> out.degree(node) + input.graph().in().degree(node);
        IntToDoubleFunction seen =
                node -> input.person(node).out() + input.person(node).in() + 1;
        IntToDoubleFunction usual =
                node -> arcs.applyAsDouble(node) * (input.person(node).out() + 0.5) / seen.applyAsDouble(node);
        double[] odds = each(
                input,
                node -> Odds.ofShare(
                        out.degree(node),
                        usual.applyAsDouble(node),
                        arcs.applyAsDouble(node),
                        Math.max(1, arcs.applyAsDouble(node)) / seen.applyAsDouble(node)));
        double dispersion = Math.max(1, dispersion(odds));
        return standouts(
                each(input, node -> odds[node] / dispersion),
                out::degree,
                usual,
                AlertKind.DIRECTION,
                "outgoing contacts",
                (who, values) -> who + " changed between making and receiving contacts: " + values);
    }

    /** How many times more people vary than counts do by chance. Twice the odds are chi-squared, of median 0.455. */
    private static double dispersion(double[] odds) {
        return 2 * Spread.median(odds) / 0.455;
    }

    private static double[] each(ChannelInput input, IntToDoubleFunction value) {
        double[] values = new double[input.size()];
        Arrays.setAll(values, value);
        return values;
    }

    /** The finding of those who stand out. Its values are the mean of those who moved the same way as the first. */
    private static Departure standouts(
            double[] odds,
            IntToDoubleFunction observed,
            IntToDoubleFunction usual,
            AlertKind kind,
            String unit,
            BiFunction<String, String, String> sentence) {
        IntFunction<String> why = node -> Words.against(observed.applyAsDouble(node), unit, usual.applyAsDouble(node));
        Participants participants = Participants.of(Arrays.stream(Odds.standouts(odds)), node -> odds[node], why);
        IntToDoubleFunction way = node -> Math.signum(observed.applyAsDouble(node) - usual.applyAsDouble(node));
        int[] alike = participants.nodes().stream()
                .mapToInt(node -> node)
                .filter(node -> way.applyAsDouble(node)
                        == way.applyAsDouble(participants.nodes().get(0)))
                .toArray();
        double now = Arrays.stream(alike).mapToDouble(observed).average().orElseThrow();
        double before = Arrays.stream(alike).mapToDouble(usual).average().orElseThrow();
        Departure best = Departure.best(Odds.together(odds), now, before, () -> {
            String values = Words.against(now, alike.length > 1 ? unit + " each" : unit, before);
            return new Description(
                    kind,
                    sentence.apply(Words.people(participants.nodes().size()), values),
                    unit.replaceFirst("^in ", "") + " of those named",
                    participants);
        });
        // What single people do varies by factors, not by amounts, so large sizes are put on a logarithmic scale.
        double size = best.size() <= KNEE ? best.size() : KNEE * (1 + Math.log(best.size() / KNEE));
        return new Departure(size, best.gain(), now, before, best.description());
    }
}
