package org.graphshift.web;

import io.javalin.http.Context;
import java.io.IOException;
import java.time.Instant;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.graphshift.event.Names;
import org.graphshift.insight.Insight;
import org.graphshift.insight.Insight.Heading;
import org.graphshift.ledger.Board;
import org.graphshift.monitor.Json;

/** The endpoint for what is inferred from windows, with an item for each that has a report. */
record Insights(Board board, BiFunction<String, Stream<Heading>, Stream<Insight>> source) {
    void get(Context request) throws IOException {
        Access.requireNodes(request);
        String network = Api.network(request, board);
        String person = request.queryParam("person");
        Stream<Heading> windows = Api.page(
                        request,
                        board.reports(
                                network,
                                Api.time(request, "from", Instant.MIN),
                                Api.time(request, "until", Instant.MAX)))
                .map(Board.Filed::read)
                .map(report -> new Heading(network, report.windowStart(), report.windowEnd(), report.revision()));
        Api.write(
                request,
                source.apply(network, windows)
                        .map(insight -> person == null ? insight : insight.about(Names.composed(person)))
                        .map(insight -> Json.bytes(insight.withoutModel())));
    }
}
