package org.graphshift.monitor;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.graphshift.contrast.ContrastSettings;
import org.graphshift.detect.DetectionSettings;
import org.graphshift.event.NodeUpdate;
import org.graphshift.feature.FeatureSettings;
import org.graphshift.graph.ContactRules;
import org.graphshift.study.StudySettings;
import org.graphshift.window.Windowing;

/** Everything that decides what one network's events are reported as. */
public record MonitorSettings(
        Windowing windowing,
        ContactRules rules,
        FeatureSettings features,
        ContrastSettings contrast,
        Background background,
        DetectionSettings detection,
        StudySettings study) {

    public static final MonitorSettings DEFAULT = new MonitorSettings(
            Windowing.UTC_DAYS, ContactRules.DEFAULT, FeatureSettings.DEFAULT, ContrastSettings.DEFAULT);

    public MonitorSettings {
        background.check(windowing.length());
        features = features.withGroups(detection.groupBy());
    }

    /** With the default background and detection. */
    public MonitorSettings(
            Windowing windowing, ContactRules rules, FeatureSettings features, ContrastSettings contrast) {
        this(
                windowing,
                rules,
                features,
                contrast,
                Background.PREVIOUS,
                DetectionSettings.DEFAULT,
                StudySettings.DEFAULT);
    }

    /** Refuses the names of attributes and groups that none of the nodes has. */
    public void checkNames(List<NodeUpdate> nodes) {
        Set<String> attributes = nodes.stream()
                .flatMap(update -> update.attributes().keySet().stream())
                .collect(Collectors.toSet());
        features.checkNames(attributes);
        detection.checkNames(attributes);
        study.checkGroups(nodes);
    }

    public MonitorSettings withWindowing(Windowing other) {
        return new MonitorSettings(other, rules, features, contrast, background, detection, study);
    }
}
