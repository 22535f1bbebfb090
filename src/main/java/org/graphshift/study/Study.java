package org.graphshift.study;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.graphshift.detect.Assessment;
import org.graphshift.graph.CloseContacts;
import org.graphshift.graph.Snapshot;
import org.graphshift.study.Comparison.Baseline;
import org.graphshift.study.Difference.Kind;
import org.graphshift.study.StudyState.Parts;
import org.graphshift.study.StudyState.Past;
import org.graphshift.window.Windowing;

/** Describes each window of one network, and has the last word on its alerts. It holds no state. */
public record Study(String network, Windowing windowing, StudySettings settings) {
    private static final Coverage NOTHING_SEEN =
            new Coverage(false, 0, null, null, null, List.of(), List.of(), List.of());

    /**
     * The outcome of one window.
     *
     * @param teaches false if the detector must pass over the window
     */
    public record Step(StudyState state, Findings findings, boolean teaches) {}

    /**
     * Takes in the next window, which may be empty, and what the detector made of it. Of a sliding window, only the
     * latest step can be excluded or lack records, so that each gap is found once.
     */
    public Step step(StudyState state, Survey survey, Assessment assessment) {
        Snapshot snapshot = survey.snapshot.news();
        Parts parts = state.parts();
        Past past = parts.past();
        Encounters met = survey.met;
        Exclusion excluded = settings.exclusionOf(snapshot.window(), windowing);
        double[] seconds = met.seconds();
        List<LimitCheck> checks = settings.limits().stream()
                .map(limit -> new LimitCheck(limit, met, seconds))
                .toList();
        Account account = snapshot.graph().edgeCount() == 0
                ? ofEmpty(parts, snapshot, assessment, excluded != null)
                : of(parts, studied(past, survey), survey.close, checks, assessment, excluded != null);
        List<Outcome<?>> outcomes = Stream.<Outcome<?>>of(account.limits, account.structure, account.silences)
                .toList();
        return new Step(
                new StudyState(new Parts(
                        account.past, account.silences.state(), account.limits.state(), account.structure.state())),
                new Findings(
                        excluded,
                        account.coverage,
                        survey.exposure,
                        checks.stream().map(LimitCheck::reading).toList(),
                        past.last() == null
                                ? null
                                : windowing.local(past.last().met().window().startMillis()),
                        account.changes,
                        outcomes.stream()
                                .map(Outcome::alert)
                                .filter(Objects::nonNull)
                                .toList(),
                        outcomes.stream()
                                .flatMap(outcome -> outcome.updates().stream())
                                .toList()),
                account.teaches);
    }

    private record Account(
            Past past,
            Coverage coverage,
            List<Difference> changes,
            Outcome<LimitWatch> limits,
            Outcome<DetectorTrust> structure,
            Outcome<SilenceWatch> silences,
            boolean teaches) {}

    private StudiedWindow studied(Past past, Survey survey) {
        Survey news = survey.news();
        Snapshot snapshot = news.snapshot;
        Periods periods = new Periods(snapshot.window(), snapshot.timeline().periodMillis(), windowing);
        UsualHours usual = UsualHours.of(past.hours(), past.sinceLocal(), periods);
        return new StudiedWindow(
                network,
                survey.met,
                survey.groupings,
                Observed.of(snapshot, news.met, news.groupings, periods, usual, past.running()));
    }

    /** Whether a wholly empty window is a silence is the detector's to say. */
    private Account ofEmpty(Parts parts, Snapshot snapshot, Assessment assessment, boolean excluded) {
        String words =
                snapshot.unassigned() > 0 ? "only badges that nobody wore had contacts" : "no contacts were recorded";
        return new Account(
                parts.past().interrupted(),
                NOTHING_SEEN,
                List.of(Comparison.plain(
                        Kind.COVERAGE,
                        words + (windowing.slides() ? " in the latest step" : ""),
                        !assessment.learning())),
                Outcome.unchanged(parts.limits()),
                excluded ? Outcome.unchanged(parts.trust()) : parts.trust().accept(assessment, assessment.alert()),
                Outcome.unchanged(parts.silences()),
                !excluded);
    }

    private static Account of(
            Parts parts,
            StudiedWindow studied,
            CloseContacts close,
            List<LimitCheck> checks,
            Assessment assessment,
            boolean excluded) {
        Past past = parts.past();
        Observed observed = studied.observed();
        Periods periods = observed.periods();
        Baseline now =
                new Baseline(studied.met(), observed.presence(), observed.gaps(), past.last() == null, close.size());
        Comparison comparison = past.last() == null ? null : new Comparison(past.last(), now, periods);
        List<Difference> changes = new ArrayList<>();
        if (studied.partial()) {
            String words = "this window is partial: " + Silence.words(observed.gaps(), periods);
            changes.add(Comparison.plain(Kind.COVERAGE, words, !assessment.learning()));
        }
        if (comparison != null) {
            changes.addAll(comparison.differences(studied.groupings(), !assessment.learning()));
        }
        Outcome<DetectorTrust> judged = excluded ? null : parts.trust().judge(assessment, studied, parts.silences());
        Outcome<DetectorTrust> structure = judged == null ? Outcome.unchanged(parts.trust()) : judged;
        return new Account(
                excluded
                        ? past.interrupted()
                        : new Past(
                                past.last() == null ? periods.localStart() : past.sinceLocal(),
                                now,
                                UsualHours.keep(observed.presence(), past.hours(), periods),
                                observed.running()),
                observed.coverage(comparison == null ? List.of() : comparison.earlierGaps()),
                List.copyOf(changes),
                parts.limits().step(studied, checks),
                structure,
                excluded
                        ? Outcome.unchanged(parts.silences())
                        : parts.silences()
                                .step(
                                        studied,
                                        parts.trust().outage() == null
                                                && structure.state().outage() == null),
                judged != null);
    }
}
