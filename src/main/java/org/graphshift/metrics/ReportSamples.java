package org.graphshift.metrics;

import java.time.OffsetDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.graphshift.detect.Alert;
import org.graphshift.detect.AlertStatus;
import org.graphshift.detect.GroupMixing;
import org.graphshift.monitor.ContrastReport;
import org.graphshift.monitor.ContrastReport.Loading;
import org.graphshift.monitor.WindowReport;
import org.graphshift.study.GroupMinutes;

/** The series that a window report gives, the same for a scrape and for an export. No label holds a node id. */
record ReportSamples(Samples out) {
    /** The figures of a smaller group would be those of a person. */
    static final int MIN_GROUP_NODES = 3;

    /** So many of the strongest, and so many of those that moved most. */
    private static final int MAX_FEATURES = 12;

    /** Of one attribute, in its matrix. */
    private static final int MAX_MIXING_GROUPS = 12;

    private static final Comparator<Loading> MOST_MOVED_FIRST =
            Comparator.comparingDouble(loading -> -Objects.requireNonNullElse(loading.shift(), 0.0));

    void window(WindowReport report) {
        out.time(Series.WINDOW_START_TIMESTAMP_SECONDS, report.windowStart());
        out.time(Series.WINDOW_END_TIMESTAMP_SECONDS, report.windowEnd());
        out.add(Series.WINDOW_EVENTS, report.events());
        if (report.tooLarge()) {
            return;
        }
        out.add(Series.WINDOW_NODES, report.nodes());
        out.add(Series.WINDOW_EDGES, report.edges());
        out.add(Series.WINDOW_CLOSE_CONTACTS, report.exposure().close().contacts());
        out.add(Series.WINDOW_NODE_CONTACT_SECONDS, 60 * report.exposure().minutesPerPerson());
        out.add(Series.WINDOW_OBSERVED_SECONDS, 3600 * report.coverage().hours());
        out.flag(Series.WINDOW_PARTIAL, report.coverage().partial());
        out.add(Series.WINDOW_SCORE, report.score());
        out.add(Series.WINDOW_THRESHOLD, report.threshold());
        out.flag(Series.WINDOW_LEARNING, report.learning());
        out.flag(Series.WINDOW_ALERT, report.alert() != null);
    }

    void evidence(WindowReport report) {
        report.evidence().forEach(each -> out.add(Series.EVIDENCE_SCORE, each.score(), each.channel()));
    }

    void contrast(WindowReport report) {
        ContrastReport contrast = report.contrast();
        if (contrast == null) {
            return;
        }
        out.time(Series.CONTRAST_WINDOW_START_TIMESTAMP_SECONDS, report.windowStart());
        out.add(Series.CONTRAST_ALPHA, contrast.alpha());
        out.add(Series.CONTRAST_DISPERSION_RATIO, contrast.dispersionRatio());
        out.add(Series.CONTRAST_CHANCE_DISPERSION_RATIO, contrast.chanceDispersionRatio());
        out.add(Series.CONTRAST_BHATTACHARYYA_DISTANCE, contrast.bhattacharyya());
        out.add(Series.CONTRAST_KL_DIVERGENCE, contrast.klDivergence());
        out.add(Series.CONTRAST_LOADING_SHIFT, contrast.loadingShift());
        out.add(Series.CONTRAST_USUAL_LOADING_SHIFT, contrast.usualLoadingShift());
        Stream.of(Loading.STRONGEST_FIRST, MOST_MOVED_FIRST)
                .flatMap(order -> contrast.loadings().stream().sorted(order).limit(MAX_FEATURES))
                .distinct()
                .forEach(loading -> {
                    out.add(Series.FEATURE_LOADING, loading.cpc().get(0), loading.feature());
                    out.add(Series.FEATURE_SHIFT, loading.shift(), loading.feature());
                });
    }

    void groups(WindowReport report) {
        report.groups().forEach(this::mixing);
        report.exposure().groups().forEach(this::time);
    }

    void alert(OffsetDateTime windowStart, Alert alert, AlertStatus status) {
        out.time(
                Series.ALERT_WINDOW_START_TIMESTAMP_SECONDS,
                windowStart,
                windowStart.toInstant().toString(),
                alert.kind(),
                alert.severity().label(),
                status.label(),
                alert.summary());
    }

    private void mixing(GroupMixing mixing) {
        for (int group : largestFirst(mixing.people())) {
            String name = mixing.groups().get(group);
            List<Integer> edges = mixing.contacts().get(group);
            double total = edges.stream().mapToDouble(count -> count).sum();
            out.add(Series.GROUP_NODES, mixing.people().get(group), mixing.attribute(), name);
            if (total > 0) {
                out.add(Series.GROUP_OUTSIDE_RATIO, 1 - edges.get(group) / total, mixing.attribute(), name);
            }
        }
        matrix(
                Series.GROUP_EDGES,
                mixing.attribute(),
                mixing.groups(),
                mixing.people(),
                (row, column) -> mixing.contacts().get(row).get(column));
    }

    private void time(GroupMinutes mixing) {
        matrix(
                Series.GROUP_CONTACT_SECONDS,
                mixing.attribute(),
                mixing.groups(),
                mixing.people(),
                (row, column) -> 60 * mixing.minutesPerPerson().get(row).get(column));
    }

    private void matrix(
            Series series,
            String attribute,
            List<String> names,
            List<Integer> sizes,
            ToDoubleBiFunction<Integer, Integer> cell) {
        List<Integer> shown =
                largestFirst(sizes).stream().limit(MAX_MIXING_GROUPS).toList();
        for (int row : shown) {
            for (int column : shown) {
                out.put(series, cell.applyAsDouble(row, column), attribute, names.get(row), names.get(column));
            }
        }
    }

    /** The places of the groups that are large enough. */
    private static List<Integer> largestFirst(List<Integer> sizes) {
        return IntStream.range(0, sizes.size())
                .boxed()
                .filter(group -> sizes.get(group) >= MIN_GROUP_NODES)
                .sorted(Comparator.comparing(sizes::get).reversed())
                .toList();
    }
}
