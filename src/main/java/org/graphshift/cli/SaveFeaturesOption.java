package org.graphshift.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.graphshift.event.BadInputException;
import org.graphshift.feature.Feature;
import org.graphshift.monitor.Monitor;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Writes the learned formulas to a file, if the user names one. */
final class SaveFeaturesOption {
    @Option(
            names = "--save-features",
            paramLabel = "FILE",
            description =
                    "Write the learned formulas there, for --features. Of windows, those of each network's last contrast.")
    private @Nullable Path path;

    private final Map<String, List<Feature>> lastByNetwork = new LinkedHashMap<>();

    /** Checks the path, so that a mistake shows before the work rather than after it. */
    void open() {
        if (path != null) {
            FormulaFile.checkWritable(path);
        }
    }

    void add(Monitor.Step step) {
        if (step.contrast() != null) {
            lastByNetwork.put(step.report().network(), step.table().features());
        }
    }

    /** Writes the formulas of the steps that were added. */
    void finish() {
        if (path != null) {
            if (lastByNetwork.isEmpty()) {
                throw new BadInputException("there are no formulas to save, since no window had a contrast");
            }
            write(lastByNetwork.values().stream()
                    .flatMap(List::stream)
                    .distinct()
                    .toList());
        }
    }

    void write(List<Feature> features) {
        if (path != null) {
            FormulaFile.write(path, features);
        }
    }
}
