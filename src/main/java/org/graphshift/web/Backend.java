package org.graphshift.web;

import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.graphshift.insight.Insight;
import org.graphshift.ledger.Archive;
import org.graphshift.ledger.Board;
import org.graphshift.ledger.Instance;
import org.graphshift.ledger.Order;
import org.graphshift.monitor.NetworkSettings;

/**
 * What the web server answers from.
 *
 * @param insights gives the insight of each of some windows of a network
 * @param metrics the text for Prometheus
 * @param orders hands an order to the monitor
 */
public record Backend(
        Board board,
        Archive archive,
        BiFunction<String, Stream<Insight.Heading>, Stream<Insight>> insights,
        NetworkSettings settings,
        Instance instance,
        Supplier<String> metrics,
        Consumer<Order> orders) {}
