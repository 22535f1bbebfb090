package org.graphshift.insight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.graphshift.insight.Rooms.HEADING;
import static org.graphshift.insight.Rooms.number;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.graphshift.graph.Graph;
import org.graphshift.graph.GraphBuilder;
import org.graphshift.insight.Insight.PredictedContact;
import org.graphshift.insight.Insight.Status;
import org.graphshift.monitor.Json;
import org.junit.jupiter.api.Test;

class InferenceTest {
    private final Rooms rooms = new Rooms(1);

    @Test
    void predictsRoomMatesWhoHaveNoRecordedContactLikeliestFirst() {
        Graph day = rooms.day().build();
        List<PredictedContact> pairs =
                Inference.of(HEADING, day, Recall.NOTHING).predictedContacts();

        assertThat(pairs).isSortedAccordingTo(Comparator.comparingDouble(pair -> -pair.score()));
        assertThat(pairs).extracting(PredictedContact::nodes).doesNotHaveDuplicates();
        assertThat(pairs).noneMatch(pair -> recorded(day, pair));
        assertThat(pairs.subList(0, 100))
                .allMatch(pair ->
                        number(pair.nodes().get(0)) / 20 == number(pair.nodes().get(1)) / 20);
    }

    @Test
    void aPairThatMeetsEveryDayIsMissedOnTheDayThatItDoesNot() {
        rooms.attendance = 1;
        Course course = new Course();
        for (int day = 0; day < 4; day++) {
            course.next(HEADING, rooms.day().addEdge("p1", "p77", 3000).build());
        }

        assertThat(course.next(HEADING, rooms.day().build()).about("p1").predictedContacts())
                .anyMatch(pair -> pair.nodes().contains("p77") && pair.metBefore() == 4);
    }

    @Test
    void predictsAMissingWardButNoGenderOrName() {
        Insight insight = rooms.next(id -> number(id) % 10 == 7
                ? Map.of()
                : Map.of("ward", "" + number(id) / 20, "gender", number(id) % 2 == 0 ? "f" : "m", "name", "N" + id));

        assertThat(insight.predictedGroups()).hasSize(4).allSatisfy(group -> {
            assertThat(group.attribute()).isEqualTo("ward");
            assertThat(group.nodes())
                    .allMatch(member -> number(member.node()) % 10 == 7)
                    .allMatch(member -> group.group().equals("" + number(member.node()) / 20));
        });
    }

    @Test
    void similarPeopleShareARoomAndVectorsStayAligned() {
        rooms.attendance = 1;
        Insight first = rooms.next();
        Insight second = rooms.next();

        assertThat(second.nodes()).hasSize(80).allSatisfy(person -> {
            assertThat(person.similar().nodes())
                    .hasSize(5)
                    .allMatch(peer -> number(peer.node()) / 20 == number(person.node()) / 20);
            double[] before = first.about(person.node()).nodes().get(0).direction();
            double[] after = person.direction();
            assertThat(IntStream.range(0, before.length)
                            .mapToDouble(i -> before[i] * after[i])
                            .sum())
                    .isGreaterThan(0.5);
        });
    }

    @Test
    void whatWasPublishedIsEnoughToGoOnFrom() {
        Graph first = rooms.day().build();
        Graph second = rooms.day().build();
        Course course = new Course();
        Insight published = Json.read(Json.bytes(course.next(HEADING, first)), Insight.class);

        assertThat(Inference.of(HEADING, second, Recall.NOTHING.and(first, published)))
                .isEqualTo(course.next(HEADING, second));
    }

    @Test
    void refusesWindowsThatAreTooSmallOrTooLarge() {
        GraphBuilder star = new GraphBuilder(false, true).addEdge("a", "b", 1);
        assertThat(Inference.of(HEADING, star.build(), Recall.NOTHING).status()).isEqualTo(Status.TOO_SMALL);

        IntStream.range(0, Inference.MAX_PEOPLE).forEach(leaf -> star.addEdge("a", "p" + leaf, 1));
        Insight refused = Inference.of(HEADING, star.build(), Recall.NOTHING);
        assertThat(refused.status()).isEqualTo(Status.TOO_LARGE);
        assertThat(refused.reason()).contains("10,000 people");
    }

    @Test
    void namesOnlyWhoIsInTheWindowWhateverItsShape() {
        Random random = new Random(1);
        Course course = new Course();
        for (int window = 0; window < 40; window++) {
            GraphBuilder builder = new GraphBuilder(random.nextBoolean(), true);
            int people = 5 + random.nextInt(50);
            int seconds = random.nextInt(3);
            for (int edge = random.nextInt(300); edge >= 0; edge--) {
                builder.addEdge(
                        "p" + random.nextInt(people), "p" + random.nextInt(people), seconds * random.nextInt(99));
            }
            Graph graph = builder.build(id -> number(id) % 5 == 0 ? Map.of() : Map.of("class", "c" + number(id) % 3));
            Insight insight = course.next(HEADING, graph);

            assertThat(insight.predictedContacts())
                    .noneMatch(pair -> recorded(graph, pair))
                    .allMatch(pair -> pair.score() >= 0 && pair.score() <= 1);
            assertThat(graph.nodes())
                    .containsAll(Pattern.compile("p\\d+")
                            .matcher(Json.text(insight.withoutModel()))
                            .results()
                            .map(MatchResult::group)
                            .toList());
        }
    }

    private static boolean recorded(Graph graph, PredictedContact pair) {
        return graph.all()
                        .find(
                                graph.indexOf(pair.nodes().get(0)),
                                graph.indexOf(pair.nodes().get(1)))
                >= 0;
    }
}
