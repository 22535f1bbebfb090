package org.graphshift.web;

import io.javalin.Javalin;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.util.JavalinBindException;
import java.util.List;
import java.util.Map;
import org.graphshift.event.BadInputException;
import org.graphshift.event.ServiceException;
import org.graphshift.ledger.Board;
import org.graphshift.ledger.Instance;
import org.graphshift.monitor.Json;
import org.graphshift.view.Page;
import org.graphshift.view.Views;

/** Serves the page, the API, the metrics and the health checks. */
public final class WebServer implements AutoCloseable {
    private final Javalin server;
    private final String host;

    /** Starts listening. Port 0 takes any free one. */
    public WebServer(Access access, int port, Backend backend) {
        Board board = backend.board();
        Instance instance = backend.instance();
        Api api = new Api(board);
        PageData data = new PageData(board, new Views(board, backend.archive(), backend.settings()));
        host = access.address().getHostAddress();
        server = Javalin.create(config -> {
            config.startup.showJavalinBanner = false;
            config.startup.showOldJavalinVersionWarning = false;
            config.startup.startupWatcherEnabled = false;
            config.routes.before(request -> {
                request.header(Header.CONTENT_SECURITY_POLICY, "default-src 'none'; frame-ancestors 'none'");
                request.header(Header.X_CONTENT_TYPE_OPTIONS, "nosniff");
                request.header(Header.CACHE_CONTROL, "no-store");
                access.admit(request);
            });
            config.routes.exception(
                    HttpResponseException.class, (error, request) -> refuse(request, error.getStatus(), error));
            config.routes.exception(
                    BadInputException.class,
                    (error, request) -> refuse(request, HttpStatus.BAD_REQUEST.getCode(), error));
            config.routes.exception(
                    ServiceException.class,
                    (error, request) -> refuse(request, HttpStatus.SERVICE_UNAVAILABLE.getCode(), error));
            config.routes.get(
                    "/",
                    request -> request.header(Header.CONTENT_SECURITY_POLICY, Page.servedPolicy())
                            .contentType("text/html; charset=utf-8")
                            .result(Page.served()));
            config.routes.get(
                    "/metrics",
                    request -> request.contentType("text/plain; version=0.0.4; charset=utf-8")
                            .result(backend.metrics().get()));
            config.routes.get("/health/live", request -> request.result("live\n"));
            config.routes.get(
                    "/health/ready",
                    request -> request.status(instance.ready() ? HttpStatus.OK : HttpStatus.SERVICE_UNAVAILABLE)
                            .result(instance.state() + "\n"));
            config.routes.get(
                    "/api/openapi.json",
                    request -> request.contentType("application/json").result(Json.bytes(OpenApi.description())));
            config.routes.get("/api/networks", api::networks);
            config.routes.get("/api/networks/{network}/windows", api::windows);
            config.routes.get("/api/networks/{network}/contacts", new Contacts(board, backend.archive())::get);
            config.routes.get("/api/networks/{network}/insights", new Insights(board, backend.insights())::get);
            config.routes.get("/api/overview", data::overview);
            config.routes.get("/api/networks/{network}/timeline", data::timeline);
            config.routes.get("/api/networks/{network}/contrast", data::contrast);
            config.routes.get("/api/networks/{network}/plane", data::plane);
            config.routes.get("/api/networks/{network}/people", data::people);
            config.routes.get("/api/networks/{network}/features", data::person);
            config.routes.get("/api/alerts", api::alerts);
            config.routes.post("/api/alerts/{id}/acknowledgement", new Acknowledgements(board, backend.orders())::post);
        });
        try {
            server.start(host, port);
        } catch (JavalinBindException e) {
            throw new ServiceException(
                    "cannot listen on " + host + " port " + port
                            + ": it is in use, or not allowed. Choose another with --port",
                    e);
        }
    }

    public String url() {
        return "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + server.port() + "/";
    }

    /** What is served, as "GET /api/alerts". */
    List<String> routes() {
        return server.unsafe.internalRouter.allHttpHandlers().stream()
                .map(handler -> handler.endpoint)
                .filter(endpoint -> endpoint.method.isHttpMethod())
                .map(endpoint -> endpoint.method.name() + " " + endpoint.path)
                .toList();
    }

    @Override
    public void close() {
        server.stop();
    }

    private static void refuse(Context request, int status, Exception error) {
        request.status(status)
                .contentType("application/json")
                .result(Json.bytes(Map.of("error", String.valueOf(error.getMessage()))));
    }
}
