package org.graphshift.cli;

import java.io.PrintWriter;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.graphshift.event.BadInputException;
import org.graphshift.event.ServiceException;
import org.graphshift.notify.Route;
import org.graphshift.notify.Undelivered;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        description = "Send a test notification to each receiver, and say which took it. It needs no Kafka.",
        footer = "%nExample:%n  graphshift test-notify --config graphshift.yaml")
final class TestNotifyCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "RECEIVER", description = "Only these, as in slack or ward-team.slack. Default: all.")
    private List<String> names = List.of();

    @Mixin
    private NotifyOptions options;

    @Override
    public void run() {
        PrintWriter out = spec.commandLine().getOut();
        List<Route> routes = chosen();
        int failed = 0;
        for (Route route : routes) {
            try {
                route.sendTest(options.links("http://127.0.0.1:8080"), Instant.now());
                out.println(route.name() + ": delivered");
            } catch (Undelivered e) {
                out.println(route.name() + ": failed: " + e.getMessage());
                failed++;
            }
            out.flush();
        }
        if (failed > 0) {
            throw new ServiceException(failed + " of " + routes.size() + " receivers did not take the test");
        }
    }

    private List<Route> chosen() {
        List<Route> routes = options.routes();
        if (routes.isEmpty()) {
            throw new BadInputException("there is no receiver: give --alertmanager, --slack, --webhook or --grafana,"
                    + " or a --config file with receivers");
        }
        Set<String> known = routes.stream().map(Route::name).collect(Collectors.toSet());
        for (String name : names) {
            if (!known.contains(name)) {
                throw new BadInputException("there is no receiver '" + name + "'" + Text.suggestion(name, known));
            }
        }
        return routes.stream()
                .filter(route -> names.isEmpty() || names.contains(route.name()))
                .toList();
    }
}
