package org.graphshift.cli;

import java.util.List;
import java.util.Objects;
import org.graphshift.study.Exclusion;
import org.graphshift.study.Limit;
import org.graphshift.study.StudySettings;
import org.graphshift.window.Durations;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options by which users say what they know of their study. */
final class StudyOptions {
    @Option(
            names = "--close-contact",
            paramLabel = "LENGTH",
            description = "The time together in one day from which a contact is close. Default: ${DEFAULT-VALUE}.")
    private String close = Durations.format(StudySettings.DEFAULT.close());

    @Option(
            names = "--exclude",
            paramLabel = "DAYS=NOTE",
            description = "Keep a day, or days as 2024-12-23..2025-01-03, out of the baseline, as in"
                    + " '2024-05-01=May Day'. May be repeated.")
    private @Nullable List<String> exclusions;

    @Option(
            names = "--limit",
            paramLabel = "RULE",
            description = "Raise an alert whenever a window exceeds this, as in 'ward A with ward B above 30 minutes'"
                    + " or 'role patient with anyone above 20 contacts each'. May be repeated.")
    private @Nullable List<String> limits;

    StudySettings settings() {
        return new StudySettings(
                Durations.parse(close),
                Objects.requireNonNullElse(exclusions, List.<String>of()).stream()
                        .map(Exclusion::parse)
                        .toList(),
                Objects.requireNonNullElse(limits, List.<String>of()).stream()
                        .map(Limit::parse)
                        .toList());
    }
}
