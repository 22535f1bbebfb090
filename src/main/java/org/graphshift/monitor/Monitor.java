package org.graphshift.monitor;

import java.util.List;
import java.util.Optional;
import org.graphshift.contrast.Contrast;
import org.graphshift.feature.FeatureSettings;
import org.graphshift.feature.FeatureTable;
import org.graphshift.feature.NodeFeatures;
import org.graphshift.graph.Snapshot;
import org.graphshift.measure.MeasureSettings;
import org.graphshift.monitor.MonitorState.Background;
import org.jspecify.annotations.Nullable;

/** Watches one network. It holds no state: the same state and snapshot always give the same step. */
public record Monitor(String network, MonitorSettings settings) {

    /**
     * The outcome of one window.
     *
     * @param table the window's graph and the features of its nodes
     * @param contrast null where the report has none
     */
    public record Step(
            MonitorState state,
            WindowReport report,
            FeatureTable table,
            @Nullable Contrast contrast) {}

    /** Takes in the next window, which may be empty. */
    public Step step(MonitorState state, Snapshot snapshot) {
        FeatureSettings features = settings.features();
        NodeFeatures target = new NodeFeatures(snapshot.graph());
        Background past = state.background();
        NodeFeatures background = past == null ? target : new NodeFeatures(past.table());
        MeasureSettings shared = target.settings(features.exact()).and(background.settings(features.exact()));

        Formulas formulas = state.formulas();
        FeatureTable table = target.table(
                formulas == null ? features.startingFeatures(snapshot.graph()) : formulas.features(), shared);
        Optional<String> obstacle = Contrast.obstacle(table);
        if (obstacle.isPresent()) {
            return withoutContrast(state, snapshot, table, "This window " + obstacle.get() + ".");
        }
        if (past == null) {
            return withoutContrast(state, snapshot, table, "This is the first window with contacts.");
        }
        if (formulas == null || !formulas.fit(snapshot.graph(), features)) {
            formulas = Formulas.learn(target, features, shared);
            table = target.table(formulas.features(), shared);
        }
        FeatureTable before = background.table(formulas.features(), shared);
        obstacle = Contrast.obstacle(table)
                .map(why -> "This window " + why)
                .or(() -> Contrast.obstacle(before).map(why -> "The previous window with contacts " + why));
        if (obstacle.isPresent()) {
            return withoutContrast(state, snapshot, table, obstacle.get() + ".");
        }

        Contrast contrast = Contrast.of(table, before, settings.contrast()).alignedTo(state.loadings());
        ContrastReport contrastReport = ContrastReport.of(
                contrast,
                table,
                settings.contrast(),
                settings.windowing().local(past.window().startMillis()),
                state.loadings());
        return new Step(
                new MonitorState(new Background(snapshot.window(), table), formulas, contrast.loadings()),
                report(snapshot, contrastReport, null),
                table,
                contrast);
    }

    private Step withoutContrast(MonitorState state, Snapshot snapshot, FeatureTable table, String reason) {
        MonitorState next = snapshot.graph().edgeCount() == 0
                ? state
                : new MonitorState(new Background(snapshot.window(), table), state.formulas(), state.loadings());
        return new Step(next, report(snapshot, null, reason), table, null);
    }

    private WindowReport report(Snapshot snapshot, @Nullable ContrastReport contrast, @Nullable String noContrast) {
        return new WindowReport(
                network,
                settings.windowing().local(snapshot.window().startMillis()),
                settings.windowing().local(snapshot.window().endMillis()),
                0,
                snapshot.events(),
                snapshot.selfLoops(),
                snapshot.filtered(),
                snapshot.graph().nodeCount(),
                snapshot.graph().edgeCount(),
                contrast,
                noContrast,
                null,
                null,
                List.of());
    }
}
