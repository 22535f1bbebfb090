package org.graphshift.notify;

import java.net.ConnectException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandler;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Base64;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLException;
import org.graphshift.event.BadInputException;
import org.jspecify.annotations.Nullable;

/** An HTTP address that takes JSON. The address may itself be the secret, so no message shows it. */
final class Endpoint {
    private static final Duration TIMEOUT = Duration.ofSeconds(10);
    private static final Set<Integer> ABOUT_MESSAGE = Set.of(400, 413, 422);
    private static final int MAX_PORT = 65_535;

    /** It follows no redirect, which would take the message to a host that nobody chose. */
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final String url;
    private final @Nullable String authorization;

    /** A user and password in the URL become basic authentication, unless there is a token. */
    Endpoint(String url, @Nullable String token) {
        URI uri = parse(url);
        if (token != null && !token.matches("[!-~]+")) {
            throw new BadInputException("its token must be one word of ASCII characters");
        }
        String user = uri.getUserInfo();
        this.url = user == null ? url : url.replace("//" + uri.getRawUserInfo() + "@", "//");
        String basic = user == null
                ? null
                : "Basic " + Base64.getEncoder().encodeToString(user.getBytes(StandardCharsets.UTF_8));
        this.authorization = token == null ? basic : "Bearer " + token;
    }

    /** Sends to a path under the address or, if the path is empty, to the address itself. */
    void send(String method, String path, byte[] json, Map<String, String> headers) throws Undelivered {
        HttpRequest.Builder request = request(path)
                .method(method, BodyPublishers.ofByteArray(json))
                .header("Content-Type", "application/json");
        headers.forEach(request::header);
        exchange(request.build(), BodyHandlers.discarding());
    }

    byte[] get(String path) throws Undelivered {
        return exchange(request(path).build(), BodyHandlers.ofByteArray()).body();
    }

    private HttpRequest.Builder request(String path) {
        HttpRequest.Builder request = HttpRequest.newBuilder(
                        URI.create(path.isEmpty() ? url : url.replaceAll("/*([?#].*)?$", "") + path))
                .header("User-Agent", "graphshift");
        return authorization == null ? request : request.header("Authorization", authorization);
    }

    private static <T> HttpResponse<T> exchange(HttpRequest request, BodyHandler<T> body) throws Undelivered {
        // A request's own timeout ends with the headers, and would wait for ever for a body that trickles.
        CompletableFuture<HttpResponse<T>> pending = HTTP.sendAsync(request, body);
        try {
            HttpResponse<T> answer = pending.get(TIMEOUT.toSeconds(), TimeUnit.SECONDS);
            int status = answer.statusCode();
            if (status / 100 != 2) {
                throw new Undelivered(
                        "it answered with status " + status + advice(status),
                        retryAfter(answer.headers().firstValue("Retry-After").orElse("0")),
                        ABOUT_MESSAGE.contains(status));
            }
            return answer;
        } catch (TimeoutException e) {
            throw new Undelivered("it gave no answer within " + TIMEOUT.toSeconds() + " seconds");
        } catch (ExecutionException e) {
            throw new Undelivered(describe(e.getCause()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Undelivered("the attempt was interrupted");
        } finally {
            pending.cancel(true);
        }
    }

    private static String advice(int status) {
        return switch (status) {
            case 301, 302, 303, 307, 308 -> "; give the URL that it redirects to";
            case 401, 403 -> "; check the token, secret or password";
            case 404, 405, 410 -> "; check the URL";
            default -> "";
        };
    }

    private static String describe(@Nullable Throwable error) {
        if (error instanceof ConnectException) {
            return "no connection could be made; check the host and the port";
        }
        return error instanceof SSLException ? "TLS failed: " + error.getMessage() : "the connection broke";
    }

    /** The header holds either seconds or a date (RFC 9110, section 10.2.3). */
    private static Duration retryAfter(String header) {
        try {
            return header.matches("\\d{1,18}")
                    ? Duration.ofSeconds(Long.parseLong(header))
                    : Duration.between(
                            Instant.now(), DateTimeFormatter.RFC_1123_DATE_TIME.parse(header, Instant::from));
        } catch (DateTimeParseException e) {
            return Duration.ZERO;
        }
    }

    private static URI parse(String url) {
        String expected = "expected a URL that starts with https:// or http:// and a host name";
        try {
            URI uri = new URI(url);
            if (!url.matches("(?i)https?://.*") || uri.getHost() == null || uri.getPort() > MAX_PORT) {
                throw new BadInputException(expected);
            }
            return uri;
        } catch (URISyntaxException e) {
            throw new BadInputException(expected + " (" + e.getReason() + ")");
        }
    }
}
