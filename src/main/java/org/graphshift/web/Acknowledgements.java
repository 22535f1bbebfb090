package org.graphshift.web;

import com.fasterxml.jackson.databind.JsonNode;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import io.javalin.http.UnsupportedMediaTypeResponse;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import org.graphshift.ledger.AlertRecord;
import org.graphshift.ledger.Board;
import org.graphshift.ledger.Order;
import org.graphshift.monitor.Json;

/** The endpoint that acknowledges an alert. The acknowledgement shows in the alert a moment after the answer. */
record Acknowledgements(Board board, Consumer<Order> orders) {

    void post(Context request) {
        Access.requireNodes(request);
        // A browser sends this type to another site only after asking it, and this server never agrees.
        if (!String.valueOf(request.contentType()).startsWith("application/json")) {
            throw new UnsupportedMediaTypeResponse("send application/json, such as {\"note\": \"sports day\"}");
        }
        AlertRecord alert = board.alert(request.pathParam("id"));
        if (alert == null) {
            throw new NotFoundResponse("there is no such alert");
        }
        try {
            String note = Json.read(request.bodyAsBytes(), JsonNode.class)
                    .path("note")
                    .asText("");
            orders.accept(Order.acknowledge(alert.network(), alert.alert().id(), note));
        } catch (UncheckedIOException e) {
            throw new BadRequestResponse("the body is not valid JSON");
        }
        request.status(HttpStatus.ACCEPTED);
    }
}
