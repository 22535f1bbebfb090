package org.graphshift.detect;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.Function;
import org.graphshift.graph.Graph;
import org.jspecify.annotations.Nullable;

/**
 * The ways in which a window can be unusual. To add one, write its measurement and list it here, at the end, since
 * stored readings are in this order.
 *
 * <p>A channel's two weights are its part of the accepted false alerts: for single windows, and for its {@link Drift}.
 * The more it has, the less evidence it needs. Most goes to where changes that matter are faintest.
 */
@SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
enum Channel {
    CONTACTS(0.5, 0.25, Volume::contacts),
    PEOPLE(0.25, 0, Volume::people),
    MIXING(3, 20, Tail.EITHER, Mixing::overall),
    COMMUNITIES(1, 0.5, Tail.HIGH, Mixing::betweenCommunities),
    GROUPS(1, 0.5, Tail.HIGH, Mixing::betweenNamedGroups),
    SPLIT(0.5, 0.1, Tail.HIGH, Split::find),
    GATHERING(3, 0.1, Tail.HIGH, Gathering::find),
    HUBS(1, 0.1, Tail.HIGH, Individuals::busier),
    WITHDRAWAL(0.25, 0.1, Tail.HIGH, Individuals::quieter),
    MOVERS(0.5, 0.1, Tail.HIGH, Individuals::movers),
    INTENSITY(0.25, 0.1, Tail.HIGH, Individuals::intensity),
    DIRECTION(0.25, 0.1, Tail.HIGH, Individuals::direction),
    STRANGERS(7, 0.25, Tail.HIGH, Familiarity::strangers),
    NEWCOMERS(1.5, 0, Tail.HIGH, Familiarity::newcomers),
    WEIGHT(0.25, 0.1, Tail.EITHER, Shape::weight),
    WEIGHT_ACROSS(0.25, 0.1, Tail.EITHER, Mixing::weightAcross),
    RECIPROCITY(0.25, 0.1, Tail.EITHER, Shape::reciprocity),
    REACH(4, 0.1, Tail.HIGH, Familiarity::reach),
    CLUSTERING(0.25, 0.1, Tail.EITHER, Shape::clustering),
    MODULARITY(0.25, 0.1, Tail.EITHER, Shape::modularity),
    FEATURES(0.25, 0.1, Tail.HIGH, Shape::features),
    CONTRAST(0.1, 0, Tail.HIGH, Shape::contrast),
    CLOSE(0.15, 0.05, Tail.EITHER, LongContacts::close),
    CLOSE_ACROSS(0.15, 0.05, Tail.EITHER, LongContacts::closeAcross),
    APART(0.5, 0.05, Tail.EITHER, LongContacts::apart);

    /** Which departures count. */
    enum Tail {
        HIGH,
        EITHER
    }

    private static final double TOTAL_WEIGHT = Arrays.stream(values())
            .mapToDouble(channel -> channel.weight + channel.driftWeight)
            .sum();

    private final double weight;
    private final double driftWeight;
    private final Tail tail;
    private final @Nullable Function<Graph, Finding> ofVolume;
    private final Function<ChannelInput, @Nullable Finding> ofStructure;

    /** A channel of volume, which is judged by the calendar alone. */
    Channel(double weight, double driftWeight, Function<Graph, Finding> ofVolume) {
        this.driftWeight = driftWeight;
        this.weight = weight;
        this.tail = Tail.EITHER;
        this.ofVolume = ofVolume;
        this.ofStructure = input -> null;
    }

    /** A channel of structure, which is judged against like windows of a like size. */
    Channel(double weight, double driftWeight, Tail tail, Function<ChannelInput, @Nullable Finding> ofStructure) {
        this.driftWeight = driftWeight;
        this.weight = weight;
        this.tail = tail;
        this.ofVolume = null;
        this.ofStructure = ofStructure;
    }

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    double share() {
        return weight / TOTAL_WEIGHT;
    }

    double driftShare() {
        return driftWeight / TOTAL_WEIGHT;
    }

    boolean twoSided() {
        return tail == Tail.EITHER;
    }

    /** Whether it is about contacts that took place, which missing data cannot feign. */
    boolean isEvent() {
        return this == GATHERING || this == REACH || this == STRANGERS;
    }

    boolean countsStrangers() {
        return this == STRANGERS || this == NEWCOMERS;
    }

    boolean isVolume() {
        return ofVolume != null;
    }

    /** Null where the channel does not apply. There is no input for the first window, nor for a tiny one. */
    @Nullable
    Finding find(Graph graph, @Nullable ChannelInput input) {
        return ofVolume != null ? ofVolume.apply(graph) : input == null ? null : ofStructure.apply(input);
    }
}
