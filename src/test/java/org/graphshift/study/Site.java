package org.graphshift.study;

import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.graphshift.contrast.ContrastSettings;
import org.graphshift.detect.Alert;
import org.graphshift.detect.DetectionSettings;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.EventBatch;
import org.graphshift.event.NodeHistory;
import org.graphshift.event.NodeUpdate;
import org.graphshift.feature.FeatureSettings;
import org.graphshift.graph.ContactRules;
import org.graphshift.graph.SnapshotBuilder;
import org.graphshift.model.PlantedChange;
import org.graphshift.model.School;
import org.graphshift.model.Ward;
import org.graphshift.monitor.Background;
import org.graphshift.monitor.Monitor;
import org.graphshift.monitor.MonitorSettings;
import org.graphshift.monitor.MonitorState;
import org.graphshift.monitor.WindowReport;
import org.graphshift.window.Window;
import org.graphshift.window.WindowSplitter;
import org.graphshift.window.Windowing;

/** A simulated site under the monitor, from a Monday on, with the faults and settings that a test gives it. */
final class Site {
    static final LocalDate MONDAY = LocalDate.of(2024, 3, 4);
    static final long START = MONDAY.toEpochDay() * Periods.DAY;

    private final NodeHistory history = new NodeHistory();
    private final int days;
    private IntFunction<Stream<EdgeEvent>> eventsOfDay;
    private Windowing windowing = Windowing.UTC_DAYS;
    private List<Exclusion> exclusions = List.of();
    private List<Limit> limits = List.of();
    private boolean stored;

    Site(List<NodeUpdate> nodes, int days, IntFunction<List<EdgeEvent>> eventsOfDay) {
        nodes.forEach(history::add);
        this.days = days;
        this.eventsOfDay = day -> eventsOfDay.apply(day).stream();
    }

    static Site school(int days, PlantedChange.Kind... changes) {
        return school(days, ZoneOffset.UTC, changes);
    }

    static Site school(int days, ZoneId zone, PlantedChange.Kind... changes) {
        School school = new School(3, MONDAY, days, zone, List.of(changes));
        return new Site(school.nodes(), days, school::day).windows(Duration.ofDays(1), zone);
    }

    static Site ward(long seed, int days, boolean breaches) {
        Ward ward = new Ward(seed, MONDAY, days, breaches);
        return new Site(ward.nodes(), days, day -> ward.day(day, false));
    }

    /** Loses the records of those with some attribute value, or of all for null, on some days between two hours. */
    Site deaf(String value, int fromHour, int untilHour, int... onDays) {
        BiPredicate<String, Long> hit =
                (node, time) -> value == null || history.before(node, time + 1).containsValue(value);
        IntFunction<Stream<EdgeEvent>> whole = eventsOfDay;
        eventsOfDay = day -> whole.apply(day).filter(event -> {
            int hour = windowing.local(event.timeMillis()).getHour();
            return hour < fromHour
                    || hour >= untilHour
                    || IntStream.of(onDays).noneMatch(each -> each == day)
                    || !(hit.test(event.source(), event.timeMillis()) || hit.test(event.target(), event.timeMillis()));
        });
        return this;
    }

    Site windows(Duration length, ZoneId zone) {
        windowing = new Windowing(length, zone, LocalTime.MIDNIGHT);
        return this;
    }

    Site excluding(int firstDay, int lastDay) {
        exclusions = List.of(Exclusion.parse(MONDAY.plusDays(firstDay) + ".." + MONDAY.plusDays(lastDay) + "=a note"));
        return this;
    }

    Site limits(String... texts) {
        limits = Stream.of(texts).map(Limit::parse).toList();
        return this;
    }

    /** Sends the state through its stored form after every window. */
    Site stored() {
        stored = true;
        return this;
    }

    List<WindowReport> reports() {
        MonitorSettings settings = new MonitorSettings(
                windowing,
                ContactRules.DEFAULT,
                FeatureSettings.DEFAULT,
                ContrastSettings.DEFAULT,
                Background.PREVIOUS,
                DetectionSettings.DEFAULT,
                new StudySettings(StudySettings.DEFAULT.close(), exclusions, limits));
        Monitor monitor = new Monitor("site", settings);
        MonitorState state = MonitorState.INITIAL;
        List<WindowReport> reports = new ArrayList<>();
        for (int day = 0; day < days; day++) {
            WindowSplitter splitter = new WindowSplitter(windowing);
            eventsOfDay.apply(day).forEach(splitter::add);
            Map<Window, EventBatch> batches = new HashMap<>();
            splitter.drain(batches::put);
            for (long time = midnight(day);
                    time < midnight(day + 1);
                    time = windowing.windowOf(time).endMillis()) {
                Window window = windowing.windowOf(time);
                EventBatch batch = batches.getOrDefault(window, new EventBatch.Builder().build());
                Monitor.Step step = monitor.step(
                        state,
                        new SnapshotBuilder(window, window, settings.rules(), history)
                                .add(batch)
                                .build());
                state = stored ? MonitorState.FORMAT.read(MonitorState.FORMAT.write(step.state())) : step.state();
                reports.add(step.report());
            }
        }
        return reports;
    }

    /** Each alert as "window kind", followed by what became of it and in which window. */
    static List<String> story(List<WindowReport> reports) {
        List<String> story = new ArrayList<>();
        for (int i = 0; i < reports.size(); i++) {
            for (Alert alert : reports.get(i).alerts()) {
                story.add(i + " " + alert.kind()
                        + IntStream.range(i, reports.size())
                                .boxed()
                                .flatMap(later -> reports.get(later).alertUpdates().stream()
                                        .filter(update -> update.id().equals(alert.id()))
                                        .map(update -> " " + update.status().label() + " " + later))
                                .reduce("", String::concat));
            }
        }
        return story;
    }

    static List<Integer> partial(List<WindowReport> reports) {
        return IntStream.range(0, reports.size())
                .filter(i -> reports.get(i).coverage().partial())
                .boxed()
                .toList();
    }

    private long midnight(int day) {
        return MONDAY.plusDays(day).atStartOfDay(windowing.zone()).toInstant().toEpochMilli();
    }
}
