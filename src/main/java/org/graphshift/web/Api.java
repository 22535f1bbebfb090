package org.graphshift.web;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Iterator;
import java.util.stream.Stream;
import org.graphshift.ledger.Board;
import org.graphshift.monitor.Json;

/** The endpoints under {@code /api}. Each answers with a JSON array, of which {@code offset} and {@code limit} take a page. */
record Api(Board board) {

    void networks(Context request) throws IOException {
        answer(request, board.networks().stream().map(Json::bytes));
    }

    void windows(Context request) throws IOException {
        String network = network(request, board);
        Instant from = time(request, "from", Instant.MIN);
        Instant until = time(request, "until", Instant.MAX);
        answer(request, board.reports(network, from, until).map(Board.Filed::json));
    }

    void alerts(Context request) throws IOException {
        String network = request.queryParam("network");
        answer(
                request,
                (network == null ? board.alerts() : board.alerts(network))
                        .stream().map(Json::bytes));
    }

    /** The network in the path, which must exist. */
    static String network(Context request, Board board) {
        String network = request.pathParam("network");
        if (!board.knows(network)) {
            throw new NotFoundResponse("there is no such network");
        }
        return network;
    }

    private static void answer(Context request, Stream<byte[]> items) throws IOException {
        write(request, page(request, items));
    }

    static <T> Stream<T> page(Context request, Stream<T> items) {
        return items.skip(count(request, "offset", 0)).limit(count(request, "limit", Integer.MAX_VALUE));
    }

    static void write(Context request, Stream<byte[]> items) throws IOException {
        Iterator<byte[]> page = items.iterator();
        request.contentType(ContentType.APPLICATION_JSON);
        OutputStream out = new BufferedOutputStream(request.outputStream(), 1 << 16);
        out.write('[');
        while (page.hasNext()) {
            byte[] item = page.next();
            out.write(Access.seesNodes(request) ? item : Json.bytes(withoutNodes(Json.read(item, JsonNode.class))));
            if (page.hasNext()) {
                out.write(',');
            }
        }
        out.write(']');
        out.flush();
    }

    /** Whatever is published holds node ids only in arrays named {@code nodes}, and in what users write. */
    private static JsonNode withoutNodes(JsonNode json) {
        if (json instanceof ObjectNode object && object.path("nodes").isArray()) {
            object.putArray("nodes");
        }
        if (json.path("acknowledged") instanceof ObjectNode acknowledgement) {
            acknowledgement.put("note", "");
        }
        if (json.path("excluded") instanceof ObjectNode exclusion) {
            exclusion.put("note", "");
        }
        json.forEach(Api::withoutNodes);
        return json;
    }

    private static int count(Context request, String name, int absent) {
        String text = request.queryParam(name);
        if (text != null && !text.matches("\\d{1,9}")) {
            throw new BadRequestResponse(name + " must be a whole number, 0 or more");
        }
        return text == null ? absent : Integer.parseInt(text);
    }

    static Instant time(Context request, String name, Instant absent) {
        String text = request.queryParam(name);
        try {
            // A plus sign that was not escaped arrives as a space.
            return text == null
                    ? absent
                    : OffsetDateTime.parse(text.replace(' ', '+')).toInstant();
        } catch (DateTimeParseException e) {
            throw new BadRequestResponse(name + " must be a time such as 2024-02-05T00:00:00Z");
        }
    }
}
