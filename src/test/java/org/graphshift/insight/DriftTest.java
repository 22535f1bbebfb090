package org.graphshift.insight;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.GraphBuilder;
import org.graphshift.insight.Insight.Change;
import org.graphshift.insight.Insight.Kind;
import org.graphshift.measure.Communities;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DriftTest {
    private final Rooms rooms = new Rooms(1);

    @BeforeEach
    void settle() {
        rooms.attendance = 1;
        assertThat(rooms.changesIn(4)).isEmpty();
    }

    @Test
    void staysQuietAndKeepsItsNumbersWhileAttendanceSwings() {
        Insight before = rooms.next();
        for (double attendance : new double[] {0.9, 0.3, 0.3, 0.9, 0.6, 0.3, 0.9, 0.9}) {
            rooms.attendance = attendance;
            assertThat(rooms.changesIn(1)).isEmpty();
        }
        rooms.attendance = 1;

        assertThat(communities(rooms.next())).isEqualTo(communities(before)).containsOnly(1, 2, 3, 4);
    }

    @Test
    void aThinFirstWindowLeavesNobodyOutForLong() {
        Rooms late = new Rooms(2);
        late.attendance = 0.25;
        late.next();
        late.attendance = 1;
        late.next();

        assertThat(communities(late.next())).doesNotContainNull();
        assertThat(late.changesIn(4)).isEmpty();
    }

    @Test
    void namesWhoMovedInTheSecondWindowAndOnlyOnce() {
        rooms.move(3, 5, 2);

        assertThat(rooms.changesIn(1)).isEmpty();
        assertThat(only(Kind.MOVED, rooms.changesIn(1)).nodes()).containsExactly("p3", "p4");
        assertThat(rooms.changesIn(3)).isEmpty();
    }

    @Test
    void oneDayTogetherIsNoMerge() {
        rooms.move(0, 20, 1);
        assertThat(rooms.changesIn(1)).isEmpty();
        rooms.move(0, 20, 0);

        assertThat(rooms.changesIn(3)).isEmpty();
    }

    @Test
    void someoneWhoWasAwayAtAMergeGoesWithTheirCommunity() {
        rooms.move(0, 20, 1);
        rooms.move(19, 21, Rooms.AWAY);
        Change merge = only(Kind.MERGED, rooms.changesIn(3));
        rooms.move(19, 21, 1);
        Insight back = rooms.next();

        assertThat(merge.nodes()).hasSize(19);
        assertThat(communities(back.about("p19"))).isEqualTo(merge.to());
        assertThat(communities(back.about("p20"))).isEqualTo(merge.to());
        assertThat(rooms.changesIn(Recall.WINDOWS)).isEmpty();
    }

    @Test
    void theSmallerPartOfASplitGetsANewNumber() {
        rooms.move(20, 28, 9);
        Change split = only(Kind.SPLIT, rooms.changesIn(4));

        assertThat(split.nodes()).isEqualTo(Rooms.ids(20, 28));
        assertThat(split.to()).containsExactly(split.from().get(0), 5);
    }

    @Test
    void newcomersWhoKeepTogetherAreBorn() {
        rooms.move(80, 95, 9);

        assertThat(only(Kind.BORN, rooms.changesIn(4)).nodes()).isEqualTo(Rooms.ids(80, 95));
    }

    @Test
    void peopleFromAllOverCanFormACommunity() {
        for (int room = 0; room < 4; room++) {
            rooms.move(20 * room, 20 * room + 4, 9);
        }
        Change born = only(Kind.BORN, rooms.changesIn(4));

        assertThat(born.from()).containsExactly(1, 2, 3, 4);
        assertThat(born.nodes()).hasSize(16);
    }

    @Test
    void aCommunityEndsWhenNobodyOfItIsRememberedAndNamesNobody() {
        rooms.move(0, 20, Rooms.AWAY);

        assertThat(rooms.changesIn(Recall.WINDOWS - 1)).isEmpty();
        assertThat(only(Kind.ENDED, rooms.changesIn(3)).nodes()).isEmpty();
    }

    @Test
    void aCommunityEndsWhenItsPeopleDisperse() {
        for (int person = 0; person < 20; person++) {
            rooms.move(person, person + 1, 1 + person % 3);
        }
        List<Change> changes = rooms.changesIn(Recall.WINDOWS + 3);

        assertThat(changes)
                .extracting(Change::kind)
                .containsOnly(Kind.MOVED, Kind.ENDED)
                .containsOnlyOnce(Kind.ENDED);
        assertThat(changes.stream().flatMap(change -> change.nodes().stream()))
                .containsExactlyInAnyOrderElementsOf(Rooms.ids(0, 20));
    }

    @Test
    void onlyTheLargestClustersOfAThinWindowAreProposedAsParts() {
        GraphBuilder thin = new GraphBuilder(false, true);
        IntStream.range(0, 4600).forEach(pair -> thin.addEdge("x" + pair, "y" + pair, 1));
        for (int person = 0; person < 800; person++) {
            for (int other = person / 8 * 8; other < person; other++) {
                thin.addEdge("p" + person, "p" + other, 1);
            }
        }
        Adjacency ties = thin.build().all();

        assertThat(Arrays.stream(Communities.members(Parts.of(ties, ties, 2, 0.2, 2)))
                        .map(part -> part.length))
                .hasSize(100)
                .containsOnly(8);
    }

    private static Change only(Kind kind, List<Change> changes) {
        assertThat(changes).extracting(Change::kind).containsExactly(kind);
        return changes.get(0);
    }

    private static List<Integer> communities(Insight insight) {
        return insight.nodes().stream().map(Insight.Person::community).toList();
    }
}
