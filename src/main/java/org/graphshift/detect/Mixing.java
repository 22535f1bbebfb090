package org.graphshift.detect;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.graphshift.detect.Description.Participants;
import org.graphshift.detect.Finding.Departure;
import org.graphshift.detect.Finding.Level;
import org.graphshift.graph.Adjacency;
import org.graphshift.measure.Communities;
import org.graphshift.measure.Sums;
import org.jspecify.annotations.Nullable;

/** Evidence from how much groups mix: the communities of the memory, and the groups that attributes name. */
final class Mixing {
    /** The roughness that is added where everyone has just arrived. */
    private static final double ROUGHNESS_OF_TURNOVER = 2.5;

    private Mixing() {}

    /** The contacts that cross between communities, all together. */
    static @Nullable Finding overall(ChannelInput input) {
        Expectation model = input.expectation();
        double[] seen = new double[input.size()];
        double[] due = new double[input.size()];
        int[] labels = input.settled();
        double contacts = Switchers.addAcross(model.met(), labels, seen) / 2;
        double total = Switchers.addAcross(model.expected(), labels, due);
        if (total == 0 || contacts == 0) {
            return null;
        }
        double observed = Arrays.stream(seen).sum() / 2 / contacts;
        DoubleFunction<Description> description = usual -> {
            double sign = Math.signum(observed - usual);
            double[] parts = new double[seen.length];
            Arrays.setAll(parts, node -> sign * (seen[node] - due[node]) / Math.sqrt(due[node] + 1));
            return new Description(
                    sign < 0 ? AlertKind.COHORTING : AlertKind.MIXING,
                    (sign < 0 ? "People keep to their own groups more" : "People mix across groups more")
                            + ": the share of contacts between groups " + Words.movedShare(observed, usual),
                    "share of contacts between groups",
                    Participants.leading(
                            parts, node -> Words.against(seen[node], "contacts in other groups", due[node])));
        };
        return Level.share(observed, contacts / (1 + roughness(input)), description)
                .expecting(Arrays.stream(due).sum() / total);
    }

    /** The habits of recent arrivals rest on few windows and err all together, which adds to the memory's roughness. */
    private static double roughness(ChannelInput input) {
        Adjacency met = input.expectation().met();
        double novelty = IntStream.range(0, input.size())
                .mapToDouble(node -> met.degree(node) * input.novelty(node))
                .sum();
        return input.expectation().roughness() + ROUGHNESS_OF_TURNOVER * novelty / Math.max(1, met.neighbours().length);
    }

    /** How much a contact between communities weighs beside one within them, as a ratio of geometric means. */
    static @Nullable Finding weightAcross(ChannelInput input) {
        int[] community = input.settled();
        Adjacency all = input.graph().all();
        Adjacency expected = input.expectation().expected();
        Pairs pairs = input.memory().pairs();
        Logs[] seen = {new Logs(), new Logs()};
        Logs[] due = {new Logs(), new Logs()};
        for (int node = 0; node < community.length; node++) {
            for (int arc = all.offsets()[node]; arc < all.offsets()[node + 1]; arc++) {
                int other = all.neighbours()[arc];
                if (other > node && Math.min(community[node], community[other]) >= 0) {
                    seen[community[node] == community[other] ? 0 : 1].add(1, Math.log(all.weights()[arc]));
                }
            }
            int pair = community[node] < 0 ? 0 : pairs.offsets()[input.numbers()[node]];
            for (int arc = expected.offsets()[node]; arc < expected.offsets()[node + 1]; arc++) {
                int other = expected.neighbours()[arc];
                if (other > node && Math.min(community[node], community[other]) >= 0) {
                    while (pairs.partners()[pair] != input.numbers()[other]) {
                        pair++;
                    }
                    double usual = pairs.logWeight()[pair];
                    due[community[node] == community[other] ? 0 : 1].add(expected.weights()[arc], usual);
                }
            }
        }
        if (Math.min(Math.min(seen[0].count, seen[1].count), Math.min(due[0].count, due[1].count)) < 1) {
            return null;
        }
        double observed = Math.exp(seen[1].mean() - seen[0].mean());

        double noise = Math.sqrt(
                (1 + input.expectation().roughness()) * (seen[0].varianceOfMean() + seen[1].varianceOfMean()));

        return Level.amount(
                        observed,
                        noise,
                        usual -> new Description(
                                AlertKind.INTENSITY,
                                "Contacts between groups are " + (observed > usual ? "longer" : "shorter")
                                        + ": their weight beside that of contacts within groups "
                                        + Words.moved(observed, usual),
                                "weight of a contact between groups, over that of one within",
                                Participants.NOBODY))
                .expecting(Math.exp(due[1].mean() - due[0].mean()));
    }

    /** A weighted sample of the logarithms of weights. */
    private static final class Logs {
        private double count;
        private double sum;
        private double squares;

        void add(double times, double log) {
            count += times;
            sum += times * log;
            squares += times * log * log;
        }

        double mean() {
            return sum / count;
        }

        double varianceOfMean() {
            return Math.max(Individuals.LEAST_LOG_VARIANCE, squares / count - mean() * mean()) / count;
        }
    }

    /** The two communities whose contacts with each other changed most. */
    static @Nullable Finding betweenCommunities(ChannelInput input) {
        Block block = strongest(input, input.settled(), 2);
        return block == null ? null : block.finding(input, sizes(block));
    }

    /** The two named groups whose contacts with each other changed most. */
    static @Nullable Finding betweenNamedGroups(ChannelInput input) {
        return input.groupings().stream()
                .flatMap(grouping -> {
                    Block block = strongest(
                            input,
                            Switchers.without(input.expectation(), input::novelty, grouping.labels()),
                            Grouping.MIN_PEOPLE);
                    return Stream.ofNullable(block).map(found -> found.finding(input, names(found, grouping)));
                })
                .max(Comparator.comparingDouble(Departure::gain))
                .orElse(null);
    }

    private static String sizes(Block block) {
        return "Two groups of about " + block.first.length + " and " + block.second.length + " people";
    }

    private static String names(Block block, Grouping grouping) {
        List<String> names = grouping.names();
        return "The " + grouping.attribute() + " groups " + names.get(grouping.labels()[block.first[0]]) + " and "
                + names.get(grouping.labels()[block.second[0]]);
    }

    /** Among the groups with at least some people. */
    private static @Nullable Block strongest(ChannelInput input, int[] labels, int fewest) {
        Expectation model = input.expectation();

        int[][] members = Communities.members(labels);
        long groups =
                Arrays.stream(members).filter(group -> group.length >= fewest).count();
        double price = Math.log(Math.max(1, groups * (groups - 1.0) / 2)) + 1;
        double roughness = roughness(input);
        Sums seen = new Sums(members.length);
        Sums due = new Sums(members.length);
        Block best = null;
        for (int group = 0; group < members.length; group++) {
            for (int node : members[group]) {
                addByLabel(model.met(), node, labels, seen);
                addByLabel(model.expected(), node, labels, due);
            }
            IntStream.range(0, seen.size()).forEach(i -> due.add(seen.key(i), 0));
            for (int i = 0; i < due.size() && members[group].length >= fewest; i++) {
                int other = due.key(i);
                double gain = Odds.ofCount(seen.of(other), due.of(other), roughness) - price;
                if (other > group && members[other].length >= fewest && (best == null || gain > best.gain)) {
                    double inside =
                            (seen.of(group) / 2 + 1) / (members[group].length * (members[group].length - 1.0) / 2);
                    boolean asOne = seen.of(other) > inside / 2 * members[group].length * members[other].length;
                    best = new Block(members[group], members[other], seen.of(other), due.of(other), gain, asOne);
                }
            }
            seen.clear();
            due.clear();
        }
        return best;
    }

    private static void addByLabel(Adjacency arcs, int node, int[] labels, Sums sums) {
        for (int arc = arcs.offsets()[node]; arc < arcs.offsets()[node + 1]; arc++) {
            if (labels[arcs.neighbours()[arc]] >= 0) {
                sums.add(labels[arcs.neighbours()[arc]], arcs.weight(arc));
            }
        }
    }

    /**
     * The contacts between two groups.
     *
     * @param asOne whether people meet across the two at least half as readily as within the first
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Block(int[] first, int[] second, double observed, double usual, double gain, boolean asOne) {

        Departure finding(ChannelInput input, String subject) {
            return Departure.best(gain, observed, usual, () -> {
                boolean more = observed > usual;
                String verb = !more ? " mix less" : asOne ? " now mix as one" : " mix more";
                return new Description(
                        more ? AlertKind.MERGE : AlertKind.SPLIT,
                        subject + verb + ", with " + Words.against(observed, "contacts between them", usual),
                        "contacts between the two groups",
                        across(input.expectation(), first, second, more));
            });
        }
    }

    /** The people of two groups, by how much more, or less, each met the other group than was expected. */
    static Participants across(Expectation model, int[] first, int[] second, boolean more) {
        int[] side = new int[model.met().nodeCount()];
        Arrays.stream(first).forEach(node -> side[node] = 1);
        Arrays.stream(second).forEach(node -> side[node] = -1);
        double[] seen = opposite(model.met(), side);
        double[] due = opposite(model.expected(), side);
        return Participants.of(
                IntStream.range(0, side.length).filter(node -> more ? seen[node] > due[node] : seen[node] < due[node]),
                node -> Math.abs(seen[node] - due[node]) / Math.sqrt(due[node] + 1),
                node -> Words.against(seen[node], "contacts in the other group", due[node]));
    }

    private static double[] opposite(Adjacency arcs, int[] side) {
        double[] sums = new double[side.length];
        for (int node = 0; node < side.length; node++) {
            for (int arc = arcs.offsets()[node]; arc < arcs.offsets()[node + 1]; arc++) {
                sums[node] += side[node] * side[arcs.neighbours()[arc]] < 0 ? arcs.weight(arc) : 0;
            }
        }
        return sums;
    }
}
