package org.graphshift.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.graphshift.event.BadInputException;
import org.graphshift.notify.Links;
import org.graphshift.notify.Route;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of notifications, with the sections under {@code receivers} in the configuration file. */
final class NotifyOptions {
    @Mixin
    private ReceiverOptions own;

    @Mixin
    private LinkOptions links;

    @Option(
            names = "--notify-within",
            paramLabel = "TIME",
            description = "An alert raised longer than this after its window is history, and notifies nobody. Default:"
                    + " 3d, so that Friday's file counts on Monday.")
    private Duration within = Duration.ofDays(3);

    private final Map<String, ReceiverOptions> sections = new LinkedHashMap<>();
    private Predicate<String> kept = name -> true;

    void keepOnly(Predicate<String> routeNames) {
        kept = routeNames;
    }

    void addSection(String name, ReceiverOptions options) {
        sections.put(name, options);
    }

    /** The routes that are given in full. What is wrong with the others goes to {@code mistakes}. */
    List<Route> routes(Consumer<String> mistakes) {
        List<Route> routes = new ArrayList<>(own.routes("", mistakes));
        sections.forEach((name, section) -> routes.addAll(section.routes(name, mistakes)));
        return routes.stream().filter(route -> kept.test(route.name())).toList();
    }

    List<Route> routes() {
        return routes(mistake -> {
            throw new BadInputException(mistake);
        });
    }

    Links links(String pageUnlessGiven) {
        return links.links(pageUnlessGiven);
    }

    Duration within() {
        return within;
    }
}
