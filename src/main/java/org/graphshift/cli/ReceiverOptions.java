package org.graphshift.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.graphshift.detect.Severity;
import org.graphshift.event.BadInputException;
import org.graphshift.event.Names;
import org.graphshift.notify.Alertmanager;
import org.graphshift.notify.Grafana;
import org.graphshift.notify.Receiver;
import org.graphshift.notify.Route;
import org.graphshift.notify.Slack;
import org.graphshift.notify.Webhook;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Some receivers, and which alerts they get: the options themselves, or one section under {@code receivers}. */
final class ReceiverOptions {
    @Option(names = "--alertmanager", paramLabel = "URL", description = "Send alerts to this Alertmanager.")
    private @Nullable Secret alertmanager;

    @Option(names = "--slack", paramLabel = "SECRET", description = "A Slack incoming webhook's URL." + Secret.HOW)
    private @Nullable Secret slack;

    @Option(names = "--webhook", paramLabel = "URL", description = "Post alerts there as signed JSON.")
    private @Nullable Secret webhook;

    @Option(
            names = "--webhook-secret",
            paramLabel = "SECRET",
            description = "The Base64 key that signs them." + Secret.HOW)
    private @Nullable Secret webhookSecret;

    @Option(names = "--grafana", paramLabel = "URL", description = "Add alerts to this Grafana as annotations.")
    private @Nullable Secret grafana;

    @Option(names = "--grafana-token", paramLabel = "SECRET", description = "A service account's token." + Secret.HOW)
    private @Nullable Secret grafanaToken;

    @Option(
            names = "--notify-networks",
            paramLabel = "NAME",
            split = ",",
            description = "Notify of these networks only. Default: all.")
    private @Nullable List<String> networks;

    @Option(
            names = "--notify-severity",
            paramLabel = "LEVEL",
            description = "The least severity to notify of: warning or critical. Default: warning.")
    private @Nullable Severity severity;

    @Option(names = "--notify-ids", description = "Put the ids of the nodes involved in notifications.")
    private boolean withIds;

    /**
     * The routes that are given in full.
     *
     * @param section its name; empty for the options themselves
     */
    List<Route> routes(String section, Consumer<String> mistakes) {
        List<Route> routes = new ArrayList<>();
        String place = section.isEmpty() ? "" : "receivers." + section + ".";
        List<Kind> given = kinds().stream().filter(kind -> kind.url != null).toList();
        for (Kind kind : given) {
            try {
                routes.add(new Route(
                        section.isEmpty() ? kind.key : section + "." + kind.key,
                        kind.create.apply(Objects.requireNonNull(kind.url).value()),
                        Objects.requireNonNullElse(networks, List.<String>of()).stream()
                                .map(name -> Names.composed(Names.trimmed(name)))
                                .toList(),
                        Objects.requireNonNullElse(severity, Severity.WARNING),
                        withIds));
            } catch (BadInputException e) {
                mistakes.accept(place + kind.key + ": " + e.getMessage());
            }
        }
        if (given.isEmpty() && (!section.isEmpty() || networks != null || severity != null || withIds)) {
            mistakes.accept((section.isEmpty()
                            ? "notify-networks, notify-severity and notify-ids apply to the receivers beside them"
                            : "receivers." + section + " has no receiver")
                    + ": give one of " + kinds().stream().map(Kind::key).collect(Collectors.joining(", ")));
        }
        return routes;
    }

    private record Kind(String key, @Nullable Secret url, Function<String, Receiver> create) {}

    private List<Kind> kinds() {
        return List.of(
                new Kind("alertmanager", alertmanager, Alertmanager::new),
                new Kind("slack", slack, Slack::new),
                new Kind("webhook", webhook, url -> new Webhook(url, needed(webhookSecret, "webhook-secret"))),
                new Kind("grafana", grafana, url -> new Grafana(url, needed(grafanaToken, "grafana-token"))));
    }

    private static String needed(@Nullable Secret secret, String key) {
        if (secret == null) {
            throw new BadInputException("it needs " + key + " as well");
        }
        return secret.value();
    }
}
