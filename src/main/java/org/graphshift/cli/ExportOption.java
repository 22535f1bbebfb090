package org.graphshift.cli;

import java.nio.file.Path;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.graphshift.contrast.Comparison;
import org.graphshift.contrast.Embedding;
import org.graphshift.feature.FeatureTable;
import org.graphshift.insight.Insight;
import org.graphshift.io.ExportFolder;
import org.graphshift.monitor.Monitor;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Writes graphs and the results for their nodes to a folder, if the user names one. */
final class ExportOption {
    /** With the offset, since an hour is repeated when daylight saving ends, and without what file names forbid. */
    private static final String WINDOW_NAME = "uuuu-MM-dd'T'HHmmXX";

    @Option(
            names = "--export",
            paramLabel = "DIR",
            description =
                    "Write each graph there as CSV and GraphML, with its nodes' ids, features, embedding and scores; analyze adds tables of windows and groups.")
    private @Nullable Path path;

    private @Nullable ExportFolder folder;
    private final StudyTables windows = new StudyTables();

    /** Checks the folder, so that a mistake shows before the work rather than after it. */
    void open() {
        folder = path == null ? null : new ExportFolder(path);
    }

    void write(Monitor.Step step) {
        if (folder == null) {
            return;
        }
        windows.add(step.report());
        folder.append("groups", StudyTables.GROUPS, StudyTables.groups(step.report()));
        if (step.report().nodes() == 0) {
            return;
        }

        Map<String, double[]> columns = new LinkedHashMap<>();
        columns.put("minutes", step.survey().minutes());
        columns.put("minutes_across_groups", step.survey().minutesAcrossGroups());
        String start = DateTimeFormatter.ofPattern(WINDOW_NAME, Locale.ROOT)
                .format(step.report().windowStart());
        columns.putAll(
                step.contrast() == null
                        ? features(step.table())
                        : ofTarget(step.table(), step.contrast().embedding()));
        folder.write(
                step.report().network() + "_" + start.replace('+', '_'),
                step.table().graph(),
                columns);
    }

    /** Writes the table of all windows. */
    void finish() {
        if (folder != null) {
            folder.append(ExportFolder.WINDOWS, StudyTables.WINDOWS, windows.rows());
        }
    }

    void write(@Nullable Insight insight) {
        if (folder != null && insight != null) {
            new InsightTables(insight, folder).append();
        }
    }

    void write(Comparison comparison) {
        if (folder != null) {
            Embedding embedding = comparison.contrast().embedding();
            folder.write("target", comparison.target().graph(), ofTarget(comparison.target(), embedding));
            folder.write(
                    "background",
                    comparison.background().graph(),
                    placed(comparison.background(), embedding.background()));
        }
    }

    private static Map<String, double[]> ofTarget(FeatureTable table, Embedding embedding) {
        Map<String, double[]> columns = placed(table, embedding.target());
        columns.put("score", embedding.targetScores());
        return columns;
    }

    private static Map<String, double[]> placed(FeatureTable table, List<double[]> axes) {
        Map<String, double[]> columns = features(table);
        columns.put("cpc1", axes.get(0));
        columns.put("cpc2", axes.get(1));
        return columns;
    }

    /** A base feature that is a numeric attribute is left out, since the export has it among the attributes. */
    private static Map<String, double[]> features(FeatureTable table) {
        Map<String, double[]> columns = new LinkedHashMap<>();
        for (int i = 0; i < table.features().size(); i++) {
            String formula = table.features().get(i).formula();
            if (table.features().get(i).builtIn().isPresent()
                    || !table.graph().attributes().columns().containsKey(formula)) {
                columns.put(formula, table.columns().get(i));
            }
        }
        return columns;
    }
}
