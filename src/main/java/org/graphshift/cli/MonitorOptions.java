package org.graphshift.cli;

import java.util.HashMap;
import java.util.Map;
import org.graphshift.event.BadInputException;
import org.graphshift.monitor.MonitorSettings;
import org.graphshift.monitor.NetworkSettings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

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
