package org.graphshift.monitor;

import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import org.graphshift.contrast.Contrast;
import org.graphshift.detect.Assessment;
import org.graphshift.detect.Detector;
import org.graphshift.detect.Observation;
import org.graphshift.detect.WholeWindows;
import org.graphshift.event.NodeHistory;
import org.graphshift.feature.FeatureTable;
import org.graphshift.graph.Snapshot;
import org.graphshift.measure.MeasureSettings;
import org.graphshift.study.Difference;
import org.graphshift.study.Findings;
import org.graphshift.study.Study;
import org.graphshift.study.Survey;
import org.graphshift.window.Window;
import org.graphshift.window.Windowing;
import org.jspecify.annotations.Nullable;

/** Watches one network. It holds no state: the same state and snapshot always give the same step. */
public record Monitor(String network, MonitorSettings settings) {
    private static final String TOO_LARGE = "This window is too large for the monitor's heap, and was not analysed.";
    private static final int EDGES_WORTH_A_THREAD = 300;
    private static final int EDGES_THAT_FIT_SIDE_BY_SIDE = 2_000_000;

    /** For a caller that is in no pool. In the common one, its core would idle while it waits for the contrast. */
    private static final ForkJoinPool CORES = new ForkJoinPool();

    /**
     * The outcome of one window.
     *
     * @param table the window's graph and the features of its nodes
     * @param contrast null where the report has none
     * @param survey has each node's minutes
     */
    public record Step(
            MonitorState state,
            WindowReport report,
            FeatureTable table,
            @Nullable Contrast contrast,
            Survey survey) {}

    /** Takes in the next window, which may be empty. */
    public Step step(MonitorState state, Snapshot snapshot) {
        return isSideBySide(snapshot) && !ForkJoinTask.inForkJoinPool()
                ? CORES.invoke(ForkJoinTask.adapt(() -> analyse(state, snapshot)))
                : analyse(state, snapshot);
    }

    private Step analyse(MonitorState state, Snapshot snapshot) {
        ForkJoinTask<ContrastStep> contrasting = contrast(state, snapshot);
        Survey survey =
                new Survey(snapshot, settings.study(), settings.detection().groupBy());
        Observation observation = new Observation(
                snapshot.window(), snapshot.graph(), () -> observed(contrasting.join()), survey.timeSpent());
        boolean slides = snapshot.latest() != null;
        Detector detector = new Detector(
                network,
                settings.windowing(),
                slides ? WholeWindows.shared(settings.detection()) : settings.detection());
        Observation news = slides ? ofStep(observation, survey.news(), snapshot.news()) : observation;
        Detector.Step detected = detector.step(state.detector(), news);
        WholeWindows.Step judged = !slides
                ? new WholeWindows.Step(state.wholeWindows(), detected.assessment())
                : new WholeWindows(network, settings.windowing(), settings.detection())
                        .step(state.wholeWindows(), observation, news.window(), detected);
        Study.Step studied = new Study(network, settings.windowing(), settings.study())
                .step(state.study(), survey, judged.assessment());
        ContrastStep contrasted = contrasting.join();
        boolean excluded = studied.findings().excluded() != null;
        return new Step(
                new MonitorState(
                        excluded ? state.contrast() : contrasted.state(),
                        studied.teaches()
                                ? detected.state()
                                : detector.pass(
                                        state.detector(), snapshot.news().graph(), !excluded),
                        studied.teaches()
                                ? judged.state()
                                : state.wholeWindows().interrupted(),
                        studied.state()),
                report(snapshot, contrasted, judged.assessment(), studied.findings()),
                contrasted.table(),
                contrasted.contrast(),
                survey);
    }

    /**
     * The report of a window that is too large to analyse. It teaches nothing, so the state before it goes on.
     *
     * @param step the one that the window ends in
     * @param learning what the last report said
     */
    public WindowReport tooLarge(FiledEvents events, Window step, boolean learning) {
        Windowing windowing = settings.windowing();
        Window window = windowing.endingIn(step);
        FiledEvents none = new FiledEvents(settings, new NodeHistory(), new TreeMap<>());
        WindowReport blank =
                step(MonitorState.INITIAL, none.snapshot(step, size -> {})).report();
        return new WindowReport(
                network,
                blank.windowStart(),
                blank.windowEnd(),
                blank.step() == null
                        ? null
                        : new WindowReport.LatestStep(blank.stepStart(), events.countBetweenNodes(step), 0, 0),
                0,
                events.countBetweenNodes(window),
                0,
                0,
                0,
                true,
                0,
                0,
                blank.coverage(),
                blank.exposure(),
                null,
                List.of(new Difference(Difference.Kind.COVERAGE, TOO_LARGE, !learning, List.of())),
                List.of(),
                blank.excluded(),
                null,
                TOO_LARGE,
                null,
                blank.threshold(),
                learning,
                List.of(),
                List.of(),
                null,
                List.of(),
                List.of());
    }

    /** Most of the detector does not need the contrast, so the two run side by side where that is worth it. */
    private ForkJoinTask<ContrastStep> contrast(MonitorState state, Snapshot snapshot) {
        ForkJoinTask<ContrastStep> task = ForkJoinTask.adapt(() -> ContrastStep.of(
                state.contrast(), snapshot, settings, state.detector().epoch()));
        if (isSideBySide(snapshot)) {
            return task.fork();
        }
        task.invoke();
        return task;
    }

    private static boolean isSideBySide(Snapshot snapshot) {
        int edges = snapshot.graph().edgeCount();
        return edges >= EDGES_WORTH_A_THREAD && edges <= EDGES_THAT_FIT_SIDE_BY_SIDE;
    }

    private static Observation.Contrasted observed(ContrastStep step) {
        return new Observation.Contrasted(
                step.table(),
                step.contrast(),
                step.report() == null ? List.of() : step.report().moved());
    }

    /** Features and the contrast belong to the whole window, so a step is judged without them. */
    private static Observation ofStep(Observation whole, Survey survey, Snapshot step) {
        FeatureTable bare = new FeatureTable(step.graph(), 0, MeasureSettings.EXACT, List.of(), List.of());
        return new Observation(
                step.window(),
                step.graph(),
                () -> new Observation.Contrasted(
                        bare, null, whole.contrasted().get().moved()),
                survey.timeSpent());
    }

    private WindowReport report(Snapshot snapshot, ContrastStep contrasted, Assessment assessment, Findings findings) {
        return new WindowReport(
                network,
                settings.windowing().local(snapshot.window().startMillis()),
                settings.windowing().local(snapshot.window().endMillis()),
                snapshot.latest() == null ? null : WindowReport.LatestStep.of(snapshot.news(), settings.windowing()),
                0,
                snapshot.events(),
                snapshot.selfLoops(),
                snapshot.filtered(),
                snapshot.unassigned(),
                false,
                snapshot.graph().nodeCount(),
                snapshot.graph().edgeCount(),
                findings.coverage(),
                findings.exposure(),
                findings.changesSince(),
                findings.changes(),
                findings.limits(),
                findings.excluded(),
                contrasted.report(),
                contrasted.noContrastReason(),
                assessment.score(),
                assessment.threshold(),
                assessment.learning(),
                assessment.evidence(),
                assessment.groups(),
                findings.alerts().stream().findFirst().orElse(null),
                findings.alerts().stream().skip(1).toList(),
                findings.updates());
    }
}
