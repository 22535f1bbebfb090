package org.graphshift.cli;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.graphshift.event.BadInputException;
import org.graphshift.monitor.MonitorSettings;
import org.graphshift.monitor.NetworkSettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that decide what is reported. The configuration file may set each of them per network. */
@Command
final class MonitorOptions {
    @Mixin
    private WindowOptions window = new WindowOptions();

    @Mixin
    private ContrastOptions contrast = new ContrastOptions();

    @Mixin
    private DetectionOptions detection = new DetectionOptions();

    @Mixin
    private StudyOptions study = new StudyOptions();

    @Option(
            names = "--insights",
            description =
                    "Also predict missed contacts and missing groups, find similar people, and follow communities."
                            + " Default: off, except in demo.")
    private @Nullable Boolean insights;

    private final Map<String, MonitorOptions> networks = new HashMap<>();

    void addNetwork(String name, MonitorOptions options) {
        networks.put(name, options);
    }

    NetworkSettings settings() {
        MonitorSettings shared = own();
        Map<String, MonitorSettings> named = new HashMap<>();
        networks.forEach((name, options) -> {
            try {
                named.put(name, options.own());
            } catch (BadInputException e) {
                throw new BadInputException("network " + name + ": " + e.getMessage());
            }
        });
        return new NetworkSettings(shared, named);
    }

    InsightChoice insights(boolean byDefault) {
        Map<String, Boolean> named = new HashMap<>();
        networks.forEach((name, options) -> named.put(name, Objects.requireNonNullElse(options.insights, byDefault)));
        return new InsightChoice(Objects.requireNonNullElse(insights, byDefault), named);
    }

    private MonitorSettings own() {
        return new MonitorSettings(
                window.windowing(),
                window.rules(),
                contrast.features(),
                contrast.contrast(),
                detection.background(),
                detection.settings(),
                study.settings());
    }
}
