package org.graphshift.view;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.graphshift.contrast.Comparison;
import org.graphshift.contrast.Contrast;
import org.graphshift.contrast.Loadings;
import org.graphshift.event.BadInputException;
import org.graphshift.feature.Feature;
import org.graphshift.feature.NodeFeatures;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Graph;
import org.graphshift.measure.MeasureSettings;
import org.graphshift.monitor.ContrastReport;
import org.graphshift.monitor.MonitorSettings;
import org.graphshift.monitor.WindowReport;

/** Two networks set against each other, ready to be shown at any alpha. */
public final class Pairing {
    private static final List<Double> ALPHAS = List.of(0.0, 0.3, 1.0, 3.0, 10.0, 30.0, 100.0, 300.0, 1000.0);
    private static final int STANDING_OUT = 50;

    private final Analysed target;
    private final Analysed background;
    private final Contrast contrast;

    private final int[] targetRows;
    private final int[] backgroundRows;
    private final Scene scene;

    private Pairing(
            List<Analysed> both, Contrast contrast, boolean samePeople, Set<String> involved, Disguise disguise) {
        this.target = both.get(0);
        this.background = both.get(1);
        this.contrast = contrast;

        int targetStep = Frame.step(target.graph());
        int backgroundStep = Frame.step(background.graph());
        Set<String> wanted = new HashSet<>(involved);
        wanted.addAll(standingOut());
        targetRows = Frame.rows(target.graph(), targetStep, wanted, disguise);
        backgroundRows = Frame.rows(background.graph(), backgroundStep, wanted, disguise);
        int[] communities = Blocks.communities(target.graph(), targetRows);
        int[] others = samePeople
                ? Blocks.carried(communities, target.graph(), background.graph())
                : Blocks.communities(background.graph(), backgroundRows);
        scene = new Scene(
                target.table().features().stream().map(Term::of).toList(),
                List.of(Frame.of(target, targetRows, disguise), Frame.of(background, backgroundRows, disguise)),
                List.of(
                        Blocks.of(target.graph(), communities, targetRows),
                        Blocks.of(background.graph(), others, backgroundRows)),
                samePeople,
                Math.max(targetStep, backgroundStep),
                contrast.alpha() == null
                        ? List.of()
                        : Stream.concat(ALPHAS.stream(), Stream.of(contrast.alpha()))
                                .distinct()
                                .sorted()
                                .toList(),
                Plane.of(contrast, targetRows, backgroundRows));
    }

    /**
     * Two windows of a network, on the target's features, so that a window and its own background give what the
     * report says. Throws {@link BadInputException} if they cannot be contrasted.
     */
    static Pairing ofWindows(
            WindowReport report, Analysed target, Analysed background, MonitorSettings settings, Disguise disguise) {
        ContrastReport reported = report.contrast();
        // A network's first window has the base features only.
        List<Feature> features =
                (reported == null ? background : target).table().features();
        MeasureSettings shared = target.table()
                .settings()
                .and(new NodeFeatures(background.table())
                        .settings(settings.features().pathBudget()));
        List<Analysed> both = List.of(target.under(features, shared), background.under(features, shared));
        for (Analysed each : both) {
            Contrast.obstacle(each.table()).ifPresent(obstacle -> {
                throw new BadInputException("there is nothing to contrast: one of the windows " + obstacle);
            });
        }
        Contrast contrast = Contrast.of(both.get(0).table(), both.get(1).table(), settings.contrast())
                .alignedTo(reported == null ? null : loadings(reported));
        Set<String> involved = new HashSet<>();
        report.alerts().forEach(alert -> alert.nodes().forEach(person -> involved.add(person.node())));
        return new Pairing(both, contrast, true, involved, disguise);
    }

    static Pairing of(Comparison comparison, Disguise disguise) {
        Graph target = comparison.target().graph();
        Graph background = comparison.background().graph();
        return new Pairing(
                List.of(new Analysed(comparison.target(), target), new Analysed(comparison.background(), background)),
                comparison.contrast(),
                samePeople(target, background),
                Set.of(),
                disguise);
    }

    public Scene scene() {
        return scene;
    }

    /** The contrast at another alpha, with its axes pointing the same way as far as they can. */
    public Plane plane(double alpha) {
        return Plane.of(contrast.withAlpha(alpha), targetRows, backgroundRows);
    }

    private List<String> standingOut() {
        double[] scores = contrast.embedding().targetScores();
        return IntStream.range(0, scores.length)
                .boxed()
                .sorted(Comparator.comparingDouble(node -> -scores[node]))
                .limit(STANDING_OUT)
                .map(target.graph().nodes()::get)
                .toList();
    }

    private static Loadings loadings(ContrastReport report) {
        return new Loadings(
                report.loadings().stream()
                        .map(row -> Feature.parse(row.feature()))
                        .toList(),
                IntStream.range(0, 2)
                        .mapToObj(component -> report.loadings().stream()
                                .mapToDouble(row -> row.cpc().get(component))
                                .toArray())
                        .toList());
    }

    /**
     * Unrelated files often share ids, such as numbers from 0. The people count as the same only if the two have
     * clearly more edges in common than their degrees would give by chance.
     */
    private static boolean samePeople(Graph one, Graph other) {
        int[] places = one.nodes().stream().mapToInt(other::indexOf).toArray();
        Adjacency here = one.all();
        Adjacency there = other.all();
        long common = 0;
        double chance = 0;
        for (int node = 0; node < places.length; node++) {
            int from = places[node];
            for (int arc = here.offsets()[node]; from >= 0 && arc < here.offsets()[node + 1]; arc++) {
                int to = places[here.neighbours()[arc]];
                if (to > from) {
                    common += there.find(from, to) >= 0 ? 1 : 0;
                    chance += Math.min(1, (double) there.degree(from) * there.degree(to) / there.neighbours().length);
                }
            }
        }
        return common > 1.25 * chance + 3 * Math.sqrt(chance);
    }
}
