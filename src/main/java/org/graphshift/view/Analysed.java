package org.graphshift.view;

import java.util.List;
import java.util.stream.IntStream;
import org.graphshift.feature.Feature;
import org.graphshift.feature.FeatureTable;
import org.graphshift.feature.NodeFeatures;
import org.graphshift.graph.Graph;
import org.graphshift.graph.Snapshot;
import org.graphshift.ledger.ArchivedWindow;
import org.graphshift.ledger.SnapshotPart;
import org.graphshift.measure.MeasureSettings;
import org.graphshift.monitor.MonitorSettings;
import org.graphshift.monitor.WindowReport;
import org.jspecify.annotations.Nullable;

/**
 * A network with the features of its nodes.
 *
 * @param timed the same nodes and arcs, weighted by seconds of contact where those are known
 * @param stepTimed see {@link Snapshot.Latest#timed}; only a report file, which lists contacts by itself, has it
 */
record Analysed(FeatureTable table, Graph timed, @Nullable Graph stepTimed) {
    Analysed(FeatureTable table, Graph timed) {
        this(table, timed, null);
    }

    static Analysed of(FeatureTable table, Snapshot snapshot) {
        return new Analysed(
                table,
                snapshot.timed(),
                snapshot.latest() == null ? null : snapshot.latest().timed());
    }

    static Analysed of(ArchivedWindow window, WindowReport report, MonitorSettings settings) {
        Graph graph = window.graph(settings.rules().weighted());
        NodeFeatures own = new NodeFeatures(graph);
        MeasureSettings measures = own.settings(settings.features().pathBudget());
        double attenuation = measures.katzAttenuation();
        if (report.contrast() != null) {
            measures = new MeasureSettings(report.contrast().katzAttenuation(), measures.pathSourceStep());
        }
        List<SnapshotPart.Node> nodes = window.nodes();
        List<double[]> columns = IntStream.range(0, window.features().size())
                .mapToObj(feature -> nodes.stream()
                        .mapToDouble(node -> node.features()[feature])
                        .toArray())
                .toList();
        List<Feature> features = window.features().stream().map(Feature::parse).toList();

        return new Analysed(new FeatureTable(graph, attenuation, measures, features, columns), window.timed());
    }

    Graph graph() {
        return table.graph();
    }

    /** The same network under other features or settings. Values that still hold are not computed again. */
    Analysed under(List<Feature> features, MeasureSettings settings) {
        return new Analysed(new NodeFeatures(table).table(features, settings), timed, stepTimed);
    }

    /** About how many numbers it holds. */
    long size() {
        return (long) graph().nodeCount() * table.features().size()
                + (stepTimed == null ? 3L : 4L) * graph().out().neighbours().length;
    }
}
