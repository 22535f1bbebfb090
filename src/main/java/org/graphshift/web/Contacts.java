package org.graphshift.web;

import io.javalin.http.BadRequestResponse;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Objects;
import org.graphshift.event.Names;
import org.graphshift.graph.ContactTrace;
import org.graphshift.ledger.Archive;
import org.graphshift.ledger.Board;
import org.graphshift.ledger.NetworkStatus;
import org.graphshift.monitor.Json;
import org.jspecify.annotations.Nullable;

/** The endpoint that lists whom a person met. */
record Contacts(Board board, Archive archive) {

    void get(Context request) {
        Access.requireNodes(request);
        NetworkStatus status = board.status(request.pathParam("network"));
        if (status == null) {
            throw new NotFoundResponse("there is no such network");
        }
        String person = request.queryParam("person");
        if (person == null) {
            throw new BadRequestResponse("say whose contacts to list, as ?person=ID");
        }
        String minutes = Objects.requireNonNullElse(request.queryParam("minMinutes"), "0");
        if (!minutes.matches("\\d{1,9}(\\.\\d{1,9})?")) {
            throw new BadRequestResponse("minMinutes must be a number, 0 or more");
        }
        ContactTrace trace = new ContactTrace(
                Names.composed(person),
                date(request, "from"),
                date(request, "to"),
                Double.parseDouble(minutes),
                status.layout().windowing());
        request.contentType(ContentType.APPLICATION_JSON).result(Json.bytes(archive.trace(status, trace)));
    }

    private static @Nullable LocalDate date(Context request, String name) {
        String text = request.queryParam(name);
        try {
            return text == null ? null : LocalDate.parse(text);
        } catch (DateTimeParseException e) {
            throw new BadRequestResponse(name + " must be a date such as 2024-02-05");
        }
    }
}
