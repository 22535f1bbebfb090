package org.graphshift.cli;

import java.util.List;
import java.util.Objects;
import org.graphshift.detect.DetectionSettings;
import org.graphshift.monitor.Background;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what a window is compared with, and when a change is worth an alert. */
final class DetectionOptions {
    @Option(
            names = "--false-alerts",
            paramLabel = "N",
            description = "False alerts accepted per network and year, whatever the window. Default: 2.")
    private double falseAlerts = DetectionSettings.DEFAULT.falseAlertsPerYear();

    @Option(
            names = "--min-effect",
            paramLabel = "X",
            description = "The least difference between an observed and a usual value that is worth an alert, as a"
                    + " share of the larger. Default: 0.05.")
    private double minEffect = DetectionSettings.DEFAULT.minEffect();

    @Option(
            names = "--group-by",
            paramLabel = "LIST",
            split = ",",
            hideParamSyntax = true,
            description = "Node attributes that name groups, such as class or ward. Default: the categorical ones.")
    private @Nullable List<String> groupBy;

    @Option(
            names = "--background",
            paramLabel = "WHICH",
            description = "What a window is contrasted with: previous (the default), weekday, pool, or a reference"
                    + " period such as 2024-01-08..2024-01-19.")
    private String background = "previous";

    DetectionSettings settings() {
        return new DetectionSettings(falseAlerts, minEffect, Objects.requireNonNullElse(groupBy, List.of()));
    }

    Background background() {
        return Background.parse(background);
    }
}
