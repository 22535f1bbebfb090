package org.graphshift.web;

import io.javalin.http.BadRequestResponse;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.time.Instant;
import java.util.List;
import org.graphshift.event.Names;
import org.graphshift.ledger.Board;
import org.graphshift.monitor.Json;
import org.graphshift.view.Pairing;
import org.graphshift.view.Standing;
import org.graphshift.view.Views;

/** The endpoints that the page draws from, beyond the published records. */
record PageData(Board board, Views views) {

    private record Overview(boolean seesNodes, List<Standing> networks) {}

    void overview(Context request) {
        answer(request, new Overview(Access.seesNodes(request), views.networks()));
    }

    void timeline(Context request) {
        answer(request, views.timeline(Api.network(request, board)));
    }

    void contrast(Context request) {
        answer(request, pairing(request).scene());
    }

    void plane(Context request) {
        Access.requireNodes(request);
        String alpha = required(request, "alpha");
        if (!alpha.matches("\\d+(\\.\\d+)?([eE][-+]?\\d+)?")) {
            throw new BadRequestResponse("alpha must be a number, 0 or more");
        }
        answer(request, pairing(request).plane(Double.parseDouble(alpha)));
    }

    void people(Context request) {
        Access.requireNodes(request);
        answer(
                request,
                views.people(
                        Api.network(request, board),
                        Names.composed(required(request, "search")),
                        Api.time(request, "until", Instant.MAX)));
    }

    void person(Context request) {
        Access.requireNodes(request);
        answer(
                request,
                views.person(
                        Api.network(request, board),
                        Names.composed(required(request, "person")),
                        Api.time(request, "until", Instant.MAX)));
    }

    private Pairing pairing(Context request) {
        Access.requireNodes(request);
        Pairing pairing =
                views.pairing(Api.network(request, board), start(request, "target"), start(request, "background"));
        if (pairing == null) {
            throw new NotFoundResponse("one of these windows has no stored graph: it is empty, or past its retention");
        }
        return pairing;
    }

    private static Instant start(Context request, String name) {
        required(request, name);
        return Api.time(request, name, Instant.MIN);
    }

    private static String required(Context request, String name) {
        String text = request.queryParam(name);
        if (text == null) {
            throw new BadRequestResponse("the parameter " + name + " is missing");
        }
        return text;
    }

    private static void answer(Context request, Object value) {
        request.contentType(ContentType.APPLICATION_JSON).result(Json.bytes(value));
    }
}
