package org.graphshift.web;

import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.Header;
import io.javalin.http.UnauthorizedResponse;
import io.javalin.security.BasicAuthCredentials;
import java.net.InetAddress;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.regex.Pattern;
import org.graphshift.event.BadInputException;
import org.jspecify.annotations.Nullable;

/** Where the server listens, and who may see what. */
public final class Access {
    private static final int MIN_TOKEN_CHARS = 16;
    private static final String BEARER = "Bearer ";
    private static final String SEES_NODES = "seesNodes";
    private static final Pattern LOOPBACK_HOST =
            Pattern.compile("(localhost|127(\\.\\d{1,3}){3}|\\[::1])(:\\d+)?", Pattern.CASE_INSENSITIVE);

    private final InetAddress address;
    private final @Nullable String token;
    private final @Nullable String aggregateToken;

    /**
     * With any token, every request but the health checks needs one.
     *
     * @param token sees everything
     * @param aggregateToken sees everything but node ids
     */
    public Access(InetAddress address, @Nullable String token, @Nullable String aggregateToken) {
        if (!address.isLoopbackAddress() && token == null && aggregateToken == null) {
            throw new BadInputException("listening on " + address.getHostAddress()
                    + " needs a token, since contact data is personal: set GRAPHSHIFT_TOKEN");
        }
        if ((token != null && token.length() < MIN_TOKEN_CHARS)
                || (aggregateToken != null && aggregateToken.length() < MIN_TOKEN_CHARS)) {
            throw new BadInputException("a token must have at least " + MIN_TOKEN_CHARS + " characters");
        }
        if (token != null && token.equals(aggregateToken)) {
            throw new BadInputException("the token and the aggregate token must differ");
        }
        this.address = address;
        this.token = token;
        this.aggregateToken = aggregateToken;
    }

    InetAddress address() {
        return address;
    }

    /** Refuses a request that may see nothing. */
    void admit(Context request) {
        boolean open = token == null && aggregateToken == null;
        // A web page can point its own host name at 127.0.0.1, and would then be allowed to read the answers.
        if (open
                && !LOOPBACK_HOST
                        .matcher(String.valueOf(request.header(Header.HOST)))
                        .matches()) {
            throw new ForbiddenResponse(
                    "the Host header must be localhost or 127.0.0.1; to serve another name, as behind a proxy, set GRAPHSHIFT_TOKEN");
        }
        String given = presented(request);
        boolean full = open || matches(given, token);
        if (!full && !matches(given, aggregateToken) && !request.path().startsWith("/health/")) {
            request.header(Header.WWW_AUTHENTICATE, "Basic realm=\"graphshift\"");
            throw new UnauthorizedResponse("send the token as 'Authorization: Bearer TOKEN', or as the password");
        }
        request.attribute(SEES_NODES, full);
    }

    static boolean seesNodes(Context request) {
        return Boolean.TRUE.equals(request.attribute(SEES_NODES));
    }

    /** Refuses a request that may see only aggregates. */
    static void requireNodes(Context request) {
        if (!seesNodes(request)) {
            throw new ForbiddenResponse("this token sees aggregates only");
        }
    }

    private static String presented(Context request) {
        String header = request.header(Header.AUTHORIZATION);
        if (header != null && header.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
            return header.substring(BEARER.length());
        }
        BasicAuthCredentials basic = request.basicAuthCredentials();
        return basic == null ? "" : basic.getPassword();
    }

    /** The time taken depends only on the length of what was given. */
    private static boolean matches(String given, @Nullable String secret) {
        return secret != null
                && MessageDigest.isEqual(
                        given.getBytes(StandardCharsets.UTF_8), secret.getBytes(StandardCharsets.UTF_8));
    }
}
