package org.graphshift.monitor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.graphshift.contrast.Contrast;
import org.graphshift.feature.FeatureSettings;
import org.graphshift.feature.FeatureTable;
import org.graphshift.feature.NodeFeatures;
import org.graphshift.graph.Graph;
import org.graphshift.graph.Overlap;
import org.graphshift.graph.Snapshot;
import org.graphshift.measure.MeasureSettings;
import org.jspecify.annotations.Nullable;

/**
 * A window's features, and their contrast with its background.
 *
 * @param noContrastReason present exactly when {@code contrast} and {@code report} are null
 */
record ContrastStep(
        ContrastState state,
        FeatureTable table,
        @Nullable Contrast contrast,
        @Nullable ContrastReport report,
        @Nullable String noContrastReason) {

    /** The {@code epoch} differs after each change that stayed. */
    static ContrastStep of(ContrastState state, Snapshot snapshot, MonitorSettings settings, long epoch) {
        FeatureSettings features = settings.features();
        Graph graph = features.supplied().addTo(snapshot.graph());
        List<PastWindow> chosen =
                settings.background().among(state.past(), snapshot.window(), graph.edgeCount(), settings.windowing());
        Formulas formulas = state.formulas();
        boolean fitting = formulas != null && formulas.fit(graph, settings, epoch);
        FeatureTable latest =
                state.past().isEmpty() ? null : state.past().get(0).table();
        Overlap overlap = latest == null || !sameKind(graph, latest.graph()) ? null : Overlap.of(graph, latest.graph());
        // Learning starts cold: it needs equal values to be equal, which a warm start keeps only within its tolerance.
        NodeFeatures target = fitting && latest != null && overlap != null
                ? new NodeFeatures(graph, latest, overlap)
                : new NodeFeatures(graph);
        List<NodeFeatures> pool =
                chosen.stream().map(past -> new NodeFeatures(past.table())).toList();
        MeasureSettings shared = pool.stream()
                .map(each -> each.settings(features.pathBudget()))
                .reduce(target.settings(features.pathBudget()), MeasureSettings::and);

        FeatureTable table =
                target.table(formulas == null ? features.startingFeatures(graph) : formulas.features(), shared);
        if (!pool.isEmpty() && Contrast.obstacle(table).isEmpty() && !fitting) {
            formulas = Formulas.learn(formulas, target, pool, settings, shared, epoch);
            table = target.table(formulas.features(), shared);
        }
        List<PastWindow> past = graph.edgeCount() == 0
                ? state.past()
                : settings.background()
                        .keep(new PastWindow(snapshot.window(), table), state.past(), settings.windowing());

        Optional<String> obstacle = Contrast.obstacle(table).map(why -> "This window " + why + ".");
        String reason = obstacle.orElse("This is the first window with contacts.");
        List<PastWindow> usable = new ArrayList<>();
        for (int i = 0; obstacle.isEmpty() && i < pool.size(); i++) {
            FeatureTable before = pool.get(i).table(table.features(), shared);
            Optional<String> why = Contrast.obstacle(before);
            if (why.isEmpty()) {
                usable.add(new PastWindow(chosen.get(i).window(), before));
            } else {
                boolean previous =
                        chosen.get(i).window().equals(state.past().get(0).window());
                reason = (previous ? "The previous window with contacts " : "The background ") + why.get() + ".";
            }
        }
        if (usable.isEmpty()) {
            return new ContrastStep(
                    new ContrastState(past, state.formulas(), state.shifts(), state.chances()),
                    table,
                    null,
                    null,
                    reason);
        }

        // Loadings and chance levels from another design are not comparable.
        boolean sameDesign =
                state.formulas() != null && state.formulas().contrast().equals(settings.contrast());
        Shifts earlier = sameDesign ? state.shifts() : null;
        Contrast contrast = Contrast.of(
                table,
                usable.stream().map(PastWindow::table).toList(),
                settings.contrast(),
                earlier == null ? null : earlier.loadings());
        boolean sameFeatures = earlier != null && earlier.loadings().features().equals(table.features());
        Chances chances = (sameFeatures ? state.chances() : Chances.NONE)
                .plus(table, overlap == null ? 1 : overlap.turnover(), settings.contrast());
        ContrastReport report = ContrastReport.of(
                contrast,
                table,
                chances.level(graph.edgeCount()),
                usable.stream()
                        .map(each -> settings.windowing().local(each.window().startMillis()))
                        .toList(),
                earlier);
        Shifts shifts = Shifts.after(earlier, contrast.loadings(), graph);
        return new ContrastStep(new ContrastState(past, formulas, shifts, chances), table, contrast, report, null);
    }

    private static boolean sameKind(Graph a, Graph b) {
        return a.directed() == b.directed() && a.weighted() == b.weighted();
    }
}
