package org.graphshift.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.graphshift.Prerequisites.data;

import java.nio.file.Path;
import java.util.List;
import org.graphshift.graph.Graph;
import org.graphshift.graph.Snapshot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Public data sets load as published, with the counts that their authors give. */
class PublishedDataTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            high-school/HighSchool2013_proximity_net.csv.gz | '' | 188508 | 327
            workplace/workplace_InVS15_tij.dat.gz | --origin 2015-06-22 | 78249 | 217
            enron/execs.email.linesnum.txt.gz | '' | 125409 | 184
            uci/CollegeMsg.txt.gz | '' | 59835 | 1899
            """)
    void eventsLoad(String file, String options, int events, int nodes) {
        Reading reading = Reading.of(data(file), options);

        assertThat(reading.events()).hasSize(events);
        assertThat(reading.nodeCount()).isEqualTo(nodes);
    }

    @Test
    void thePrimarySchoolHasTwoDaysWithAttributes() {
        Path nodes = data("primary-school/primaryschool_metadata.txt");
        List<Snapshot> days = Reading.of(
                        data("primary-school/primaryschool.csv.gz"),
                        "--origin 2009-10-01T00:00:00Z --node-columns id,class,gender --nodes " + nodes)
                .snapshots();

        assertThat(days)
                .extracting(
                        Snapshot::events,
                        day -> day.graph().nodeCount(),
                        day -> day.graph().edgeCount())
                .containsExactly(tuple(60623L, 236, 5901), tuple(65150L, 238, 5541));
        assertThat(days.get(0).graph().attributes().categoricalNames()).containsExactly("class", "gender");
    }

    @ParameterizedTest
    @CsvSource({"senate/LegisEdgelist.txt.gz, step, 12", "canada/canVote_edgelist.txt.gz, year, 14"})
    void eachStepOrYearIsOneWindowAndNoneLiesBetween(String file, String unit, int count) {
        List<Snapshot> windows = Reading.of(data(file), "--columns time,source,target,weight --time-unit " + unit)
                .snapshots();

        assertThat(windows).hasSize(count);
        for (int i = 1; i < count; i++) {
            assertThat(windows.get(i).window().startMillis())
                    .isEqualTo(windows.get(i - 1).window().endMillis());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "dolphin-karate/dolphin.csv, '', 62, 159",
        "dolphin-karate/dolphin.graphml.gz, '', 62, 159",
        "gnutella/p2p-Gnutella08.txt, --directed, 6301, 20777",
        "primary-school/sp_school_day1.gexf.gz, '', 236, 5899",
        "yeast/Yeast_LC_Multiple.txt, '', 1536, 2844",
        "fly-medulla/edges.csv.gz, '', 1781, 8911",
        "uci/CollegeMsg.txt.gz, --directed, 1899, 20296"
    })
    void graphsLoad(String file, String options, int nodes, int edges) {
        Graph graph = Reading.graph(data(file), null, options);

        assertThat(List.of(graph.nodeCount(), graph.edgeCount())).containsExactly(nodes, edges);
    }

    @ParameterizedTest
    @CsvSource({
        "workplace/workplace_InVS15_tij.dat.gz",
        "senate/LegisEdgelist.txt.gz",
        "primary-school/primaryschool.csv.gz"
    })
    void smallTimesWithoutAHeaderAreNotTakenForNodes(String file) {
        Path path = data(file);

        assertThatThrownBy(() -> Reading.of(path, ""))
                .hasMessageContaining(file.startsWith("senate") ? "--columns" : "--origin");
        assertThatThrownBy(() -> Reading.graph(path, null, "")).hasMessageContaining("--columns");
    }
}
