package org.graphshift.detect;

import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.graphshift.feature.Feature;
import org.graphshift.feature.FeatureSettings;
import org.graphshift.feature.NodeFeatures;
import org.graphshift.graph.Graph;
import org.graphshift.window.Window;
import org.graphshift.window.Windowing;

/** Feeds a detector one window after another, from a Monday on, with cheap features and no contrast. */
final class Watch {
    static final LocalDate MONDAY = LocalDate.of(2024, 1, 1);

    private static final List<Feature> FEATURES = List.of(Feature.of("degree"), Feature.parse("mean(degree)"));

    private final Detector detector;
    private final List<Assessment> assessments = new ArrayList<>();
    private DetectorState state = DetectorState.INITIAL;
    private long time = MONDAY.toEpochDay() * TimeScales.DAY;

    Watch(Duration window, DetectionSettings settings) {
        detector = new Detector("test", new Windowing(window, ZoneOffset.UTC, LocalTime.MIDNIGHT), settings);
    }

    static Watch days(int count, IntFunction<Graph> graphOf) {
        return new Watch(Duration.ofDays(1), DetectionSettings.DEFAULT).see(count, graphOf);
    }

    /** Some more windows. The function gets each one's place among all windows so far. */
    Watch see(int count, IntFunction<Graph> graphOf) {
        for (int i = 0; i < count; i++) {
            see(detector.windowing().length(), graphOf.apply(assessments.size()));
        }
        return this;
    }

    Watch see(Duration length, Graph graph) {
        NodeFeatures features = new NodeFeatures(graph);
        Window window = new Window(time, time + length.toMillis());
        Detector.Step step = detector.step(
                state,
                new Observation(
                        window,
                        features.graph(),
                        () -> new Observation.Contrasted(
                                features.table(FEATURES, features.settings(FeatureSettings.EXACT)), null, List.of()),
                        null));
        state = step.state();
        assessments.add(step.assessment());
        time = window.endMillis();
        return this;
    }

    List<Assessment> assessments() {
        return assessments;
    }

    DetectorState state() {
        return state;
    }

    /** By the place of the window that raised them. */
    SortedMap<Integer, Alert> alerts() {
        SortedMap<Integer, Alert> alerts = new TreeMap<>();
        for (int i = 0; i < assessments.size(); i++) {
            if (assessments.get(i).alert() != null) {
                alerts.put(i, assessments.get(i).alert());
            }
        }
        return alerts;
    }

    /** Each alert as "window kind outcome". */
    List<String> story() {
        return alerts().entrySet().stream()
                .map(raised -> raised.getKey() + " " + raised.getValue().kind() + " "
                        + outcome(raised.getValue()).label())
                .toList();
    }

    AlertStatus outcome(Alert alert) {
        return assessments.stream()
                .flatMap(assessment -> assessment.updates().stream())
                .filter(update -> Objects.equals(update.id(), alert.id()))
                .map(AlertUpdate::status)
                .reduce((first, second) -> {
                    throw new AssertionError("an alert was closed twice");
                })
                .orElse(AlertStatus.RAISED);
    }
}
