package org.graphshift.cli;

import java.net.InetAddress;
import org.graphshift.event.BadInputException;
import org.graphshift.web.Access;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of the web server. */
final class HttpOptions {
    @Option(names = "--port", paramLabel = "PORT", description = "For the page, the API and metrics. Default: 8080.")
    private int port = 8080;

    @Option(
            names = "--bind",
            paramLabel = "ADDRESS",
            defaultValue = "127.0.0.1",
            description = "The address to listen on. Any but a loopback address needs a token. Default: 127.0.0.1.")
    private InetAddress address;

    @Option(names = "--token", paramLabel = "SECRET", description = "Lets its holder see everything." + Secret.HOW)
    private @Nullable Secret token;

    @Option(
            names = "--aggregate-token",
            paramLabel = "SECRET",
            description = "Lets its holder see everything but node ids." + Secret.HOW)
    private @Nullable Secret aggregateToken;

    /** Fails now rather than after a broker has started. */
    void check() {
        access();
        checkPort("--port", port);
    }

    int port() {
        return port;
    }

    Access access() {
        return new Access(address, Secret.valueOf(token), Secret.valueOf(aggregateToken));
    }

    static int checkPort(String option, int port) {
        if (port < 0 || port > 65_535) {
            throw new BadInputException(option + " must be from 0 (any free port) to 65535, not " + port);
        }
        return port;
    }
}
