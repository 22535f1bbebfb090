package org.graphshift.insight;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.graphshift.graph.Graph;
import org.graphshift.graph.GraphBuilder;

/** Measures the predictions on the SocioPatterns studies, in windows of a day and of an hour. */
public record InsightQuality(Path data, long seed) {
    private static final int DAY = 86_400;
    private static final int HOUR = 3600;
    private static final int REPEATS = 3;
    private static final int GROUP = 100;

    public void run() throws IOException {
        List<Recorded> daily = Recorded.all(data, DAY);
        HiddenContacts tuning = new HiddenContacts(daily.get(0), -seed, 1);
        System.out.println("weights fitted on " + daily.get(0).name() + ": " + tuning.fit(true) + ", in use: "
                + MissedContacts.WEIGHTS);
        List<Double> withoutVectors = tuning.fit(false);
        daily.forEach(study -> measure(study, "days", REPEATS, withoutVectors));
        Recorded.all(data, HOUR).forEach(study -> measure(study, "hours", 1, withoutVectors));
        daily.forEach(InsightQuality::drift);
        new PlantedDrift(seed).run();
        time(300, 3000);
        time(Inference.MAX_PEOPLE, Inference.MAX_PAIRS);
    }

    private static void drift(Recorded study) {
        Course course = new Course();
        System.out.println(study.name() + ", days, communities | "
                + study.windows().stream()
                        .flatMap(window -> course.next(Replay.HEADING, window).communityChanges().stream())
                        .map(Insight.Change::summary)
                        .toList());
    }

    /** The last of a few windows, so that there is a past and the code is warm. */
    private void time(int people, int pairs) {
        Random random = new Random(seed);
        Course course = new Course();
        Duration before = Duration.ZERO;
        for (int window = 0; window < REPEATS; window++) {
            GraphBuilder builder = new GraphBuilder(false, true);
            for (int pair = 0; pair < pairs; pair++) {
                int first = random.nextInt(people);
                int second =
                        random.nextInt(5) == 0 ? random.nextInt(people) : first / GROUP * GROUP + random.nextInt(GROUP);
                builder.addEdge("p" + first, "p" + second, 1);
            }
            Graph graph = builder.build();
            before = cpu();
            course.next(Replay.HEADING, graph);
        }
        System.out.println("a window of " + people + " people and " + pairs + " contacts | "
                + cpu().minus(before).toMillis() + " CPU ms");
    }

    private static Duration cpu() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }

    private void measure(Recorded study, String unit, int repeats, List<Double> withoutVectors) {
        String title = study.name() + ", " + study.windows().size() + " " + unit;
        new HiddenContacts(study, seed, repeats).print(title + ", contacts", withoutVectors);
        new HiddenGroups(study, seed, repeats).print(title + ", groups");
    }
}
