package org.graphshift.insight;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.graphshift.graph.GraphBuilder;
import org.graphshift.model.PlantedChange;
import org.graphshift.model.School;

/** Sets the community changes that are reported beside those planted in the simulated school. */
record PlantedDrift(long seed) {
    private static final int DAYS = 91;
    private static final int DAYS_TO_NOTICE = 10;

    void run() {
        School school = new School(seed, LocalDate.of(2024, 1, 1), DAYS, ZoneOffset.UTC);
        Course course = new Course();
        List<List<Insight.Change>> days = new ArrayList<>();
        for (int day = 0; day < DAYS; day++) {
            GraphBuilder graph = new GraphBuilder(false, true);
            school.day(day).forEach(event -> graph.addEdge(event.source(), event.target(), 1));
            days.add(course.next(Replay.HEADING, graph.build()).communityChanges());
        }
        for (PlantedChange planted : school.changes()) {
            List<List<Insight.Change>> span =
                    days.subList(planted.day(), Math.min(DAYS, planted.day() + DAYS_TO_NOTICE));
            List<Insight.Change> found = span.stream().flatMap(List::stream).toList();
            Set<String> named =
                    found.stream().flatMap(change -> change.nodes().stream()).collect(Collectors.toSet());
            System.out.println("planted " + planted.kind() + " of "
                    + planted.people().size() + " | reported "
                    + found.stream().map(Insight.Change::kind).distinct().toList() + ", naming " + named.size()
                    + " of whom "
                    + named.stream().filter(planted.people()::contains).count() + " rightly");
            Collections.fill(span, List.of());
        }
        System.out.println(
                "changes on other days: " + days.stream().mapToInt(List::size).sum());
    }
}
