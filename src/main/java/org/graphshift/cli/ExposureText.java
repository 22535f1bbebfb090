package org.graphshift.cli;

import java.io.PrintWriter;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.graphshift.monitor.WindowReport;
import org.graphshift.study.Exposure;
import org.graphshift.study.Exposure.Person;
import org.graphshift.study.GroupMinutes;

/** Where a network's contact time lay over all its windows with contacts: in which groups, people and pairs. */
final class ExposureText {
    private static final int SHOWN = 5;

    /** One group's totals. Its people and hours are added up over the windows in which it was present. */
    private static final class Totals {
        private int windows;
        private int people;
        private double hours;
        private final Map<String, Double> minutesWith = new TreeMap<>();
    }

    private ExposureText() {}

    static void print(PrintWriter out, List<WindowReport> reports) {
        Map<String, Map<String, Totals>> byAttribute = new TreeMap<>();
        reports.forEach(report -> report.exposure()
                .groups()
                .forEach(matrix ->
                        add(report, matrix, byAttribute.computeIfAbsent(matrix.attribute(), name -> new TreeMap<>()))));
        byAttribute.forEach((attribute, groups) -> printGroups(out, attribute, groups));
        printPeople(out, reports, "contact time", Exposure::mostMinutes, Person::minutes);
        printPeople(out, reports, "time with other groups", Exposure::mostAcrossGroups, Person::minutesAcrossGroups);
        printPairs(out, reports);
    }

    private static void add(WindowReport report, GroupMinutes matrix, Map<String, Totals> groups) {
        Map<String, Double> hours = new HashMap<>();
        report.coverage().groups().stream()
                .filter(group -> group.attribute().equals(matrix.attribute()))
                .forEach(group -> hours.put(group.group(), group.hours()));
        for (int row = 0; row < matrix.groups().size(); row++) {
            Totals totals = groups.computeIfAbsent(matrix.groups().get(row), name -> new Totals());
            int people = matrix.people().get(row);
            totals.windows++;
            totals.people += people;
            totals.hours += report.step() != null
                    ? Double.NaN
                    : hours.getOrDefault(matrix.groups().get(row), Double.NaN);
            for (int column = 0; column < matrix.groups().size(); column++) {
                totals.minutesWith.merge(
                        matrix.groups().get(column),
                        people * matrix.minutesPerPerson().get(row).get(column),
                        Double::sum);
            }
        }
    }

    private static void printGroups(PrintWriter out, String attribute, Map<String, Totals> groups) {
        out.println(Text.printable("Minutes per person present, by " + attribute + ", in an average window"));
        Table table = new Table("Group", ">People", ">Hours observed", ">Within", ">With others", "Most with");
        groups.forEach((name, totals) -> {
            Map<String, Double> others = new TreeMap<>(totals.minutesWith);
            others.remove(name);
            table.row(
                    name,
                    Text.count(Math.round((double) totals.people / totals.windows)),
                    Double.isNaN(totals.hours) ? "-" : StudyText.minutes(totals.hours / totals.windows),
                    StudyText.minutes(totals.minutesWith.getOrDefault(name, 0.0) / totals.people),
                    StudyText.minutes(others.values().stream()
                                    .mapToDouble(minutes -> minutes)
                                    .sum()
                            / totals.people),
                    others.entrySet().stream()
                            .filter(other -> other.getValue() > 0)
                            .max(Map.Entry.comparingByValue())
                            .map(most ->
                                    most.getKey() + " (" + StudyText.minutes(most.getValue() / totals.people) + ")")
                            .orElse(""));
        });
        table.print(out);
        out.println();
    }

    private static void printPeople(
            PrintWriter out,
            List<WindowReport> reports,
            String what,
            Function<Exposure, Exposure.Ranking> ranking,
            ToDoubleFunction<Person> minutes) {
        Map<String, List<Person>> listings = reports.stream()
                .flatMap(report -> ranking.apply(report.exposure()).nodes().stream())
                .collect(Collectors.groupingBy(Person::node, TreeMap::new, Collectors.toList()));
        if (listings.isEmpty()) {
            return;
        }
        Function<List<Person>, Person> longest = each -> Collections.max(each, Comparator.comparingDouble(minutes));
        out.println("People most often among the ten with the most " + what + ", and their longest window");
        Table table = new Table("Person", ">Windows", ">Minutes", ">Contacts", ">Close");
        listings.values().stream()
                .sorted(Comparator.<List<Person>>comparingInt(List::size)
                        .thenComparingDouble(each -> minutes.applyAsDouble(longest.apply(each)))
                        .reversed())
                .limit(SHOWN)
                .forEach(each -> {
                    Person person = longest.apply(each);
                    table.row(
                            StudyText.person(person.node(), person.groups()),
                            each.size() + " of " + reports.size(),
                            StudyText.minutes(minutes.applyAsDouble(person)),
                            Text.count(person.contacts()),
                            Text.count(person.closeContacts()));
                });
        table.print(out);
        out.println();
    }

    private static void printPairs(PrintWriter out, List<WindowReport> reports) {
        Set<List<String>> listed = new HashSet<>();
        List<Map.Entry<WindowReport, Exposure.Pair>> longest = reports.stream()
                .flatMap(report -> report.exposure().close().longestBetweenGroups().stream()
                        .map(pair -> Map.entry(report, pair)))
                .sorted(Comparator.comparingDouble(each -> -each.getValue().minutes()))
                // Sliding windows would list one long contact several times over.
                .filter(each -> each.getKey().step() == null
                        || listed.add(each.getValue().nodes()))
                .limit(SHOWN)
                .toList();
        if (longest.isEmpty()) {
            return;
        }
        out.println("Longest close contacts across groups");
        Table table = new Table("Window", "Person", "With", ">Minutes");
        for (Map.Entry<WindowReport, Exposure.Pair> each : longest) {
            Exposure.Pair pair = each.getValue();
            table.row(
                    ReportText.label(each.getKey()),
                    pair.nodes().get(0) + " (" + pair.groups().get(0) + ")",
                    pair.nodes().get(1) + " (" + pair.groups().get(1) + ")",
                    StudyText.minutes(pair.minutes()));
        }
        table.print(out);
        out.println();
    }
}
