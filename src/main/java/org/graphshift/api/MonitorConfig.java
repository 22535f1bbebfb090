package org.graphshift.api;

import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import org.graphshift.detect.DetectionSettings;
import org.graphshift.event.BadInputException;
import org.graphshift.graph.ContactRules;
import org.graphshift.monitor.Background;
import org.graphshift.monitor.MonitorSettings;
import org.graphshift.study.StudySettings;
import org.graphshift.window.Durations;
import org.graphshift.window.Windowing;
import org.jspecify.annotations.Nullable;

/** How contacts become windows, and when a change is worth an alert. Immutable. The defaults are the command line's. */
public final class MonitorConfig {
    /** Undirected, unweighted days in UTC, each contrasted with the one before, and two false alerts a year. */
    public static final MonitorConfig DEFAULT = builder().build();

    final MonitorSettings settings;

    private MonitorConfig(MonitorSettings settings) {
        this.settings = settings;
    }

    /** Returns a builder that starts from the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Collects the settings of a {@link MonitorConfig}. */
    public static final class Builder {
        private Duration window = Windowing.UTC_DAYS.length();
        private @Nullable Duration step;
        private ZoneId zone = Windowing.UTC_DAYS.zone();
        private LocalTime dayStart = Windowing.UTC_DAYS.dayStart();
        private boolean directed;
        private boolean weighted;
        private Duration minDuration = ContactRules.DEFAULT.minDuration();
        private Duration slot = ContactRules.DEFAULT.slot();
        private double falseAlerts = DetectionSettings.DEFAULT.falseAlertsPerYear();
        private List<String> groupBy = List.of();
        private Background background = Background.PREVIOUS;
        private ContrastConfig contrast = ContrastConfig.DEFAULT;

        private Builder() {}

        /** Sets the length of a window, from one minute up. Whole days are calendar days, and weeks start on Monday. */
        public Builder window(Duration length) {
            window = length;
            return this;
        }

        /** Has the window slide: it is reported this often, and must be a whole number of steps, up to 400. */
        public Builder step(Duration length) {
            step = length;
            return this;
        }

        /** Sets the time zone whose calendar the windows follow. */
        public Builder zone(ZoneId local) {
            zone = local;
            return this;
        }

        /** Sets the local time at which a day begins, such as a shift change. */
        public Builder dayStart(LocalTime start) {
            dayStart = start;
            return this;
        }

        /** Has each edge point from its source to its target. */
        public Builder directed() {
            directed = true;
            return this;
        }

        /** Has measures use the edges' weights. */
        public Builder weighted() {
            weighted = true;
            return this;
        }

        /** Keeps only the pairs who spent this long together in a window. */
        public Builder minDuration(Duration least) {
            minDuration = least;
            return this;
        }

        /** Sets the time that a contact without a duration stands for. The default is 20 seconds. */
        public Builder slot(Duration length) {
            slot = length;
            return this;
        }

        /** Sets how many false alerts are accepted per network and year. */
        public Builder falseAlertsPerYear(double count) {
            falseAlerts = count;
            return this;
        }

        /** Names the node attributes that make groups, such as a class. The default is the categorical ones. */
        public Builder groupBy(String... attributes) {
            groupBy = List.of(attributes);
            return this;
        }

        /**
         * Sets what a window is contrasted with: {@code previous}, {@code weekday}, {@code pool}, or a reference period
         * such as {@code 2024-01-08..2024-01-19}.
         */
        public Builder background(String which) {
            background = Background.parse(which);
            return this;
        }

        /** Sets the features, and how they are contrasted. */
        public Builder contrast(ContrastConfig config) {
            contrast = config;
            return this;
        }

        /** Returns the settings, or throws {@code BadInputException} if one is out of range or two conflict. */
        public MonitorConfig build() {
            if (slot.toMillis() < 1 || minDuration.isNegative()) {
                throw new BadInputException("the slot must be positive, and the least duration not negative");
            }
            Windowing windowing = new Windowing(window, zone, dayStart);
            return new MonitorConfig(new MonitorSettings(
                    step == null ? windowing : windowing.slidingBy(Durations.format(step)),
                    new ContactRules(directed, weighted, 0, minDuration, slot, null, false),
                    contrast.features,
                    contrast.contrast,
                    background,
                    new DetectionSettings(falseAlerts, DetectionSettings.DEFAULT.minEffect(), groupBy),
                    StudySettings.DEFAULT));
        }
    }
}
