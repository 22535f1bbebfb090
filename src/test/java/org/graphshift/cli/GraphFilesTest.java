package org.graphshift.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.graphshift.event.BadInputException;
import org.graphshift.graph.Graph;
import org.graphshift.graph.GraphBuilder;
import org.graphshift.io.ExportFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GraphFilesTest {
    static final String GRAPHML = """
            <?xml version="1.0"?>
            <graphml xmlns="http://graphml.graphdrawing.org/xmlns">
              <key id="k" for="node" attr.name="ward" attr.type="string"><default>B</default></key>
              <key id="p" for="node" attr.name="pos" attr.type="vector_float"/>
              <key id="y" for="node" yfiles.type="nodegraphics"/>
              <key id="w" for="edge" attr.name="Weight" attr.type="double"><default>2.5</default></key>
              <graph edgedefault="directed">
                <node id="a"><data key="k">A</data><data key="p">1, 2</data></node><node id="b"/><node id="é"/>
                <node id="d"/>
                <edge source="a" target="b"/>
                <edge source="b" target="d" directed="false"><data key="w">1</data></edge>
              </graph>
            </graphml>
            """;
    static final String GEXF = """
            <gexf xmlns="http://gexf.net/1.3"><graph defaultedgetype="directed">
              <attributes class="node">
                <attribute id="0" title="ward" type="char"><default>B</default></attribute>
              </attributes>
              <nodes>
                <node id="a" label="a"><attvalues><attvalue for="0" value="A"/></attvalues></node>
                <node id="b"/><node id="d"/><node id="é"/>
              </nodes>
              <edges><edge source="a" target="b" weight="2.5"/><edge source="b" target="d" type="mutual"/></edges>
            </graph></gexf>
            """;
    static final String GML = """
            Creator "a test"
            graph
            [
              directed 1
              node [ id 0 label "a" ward "A" graphics [ x 1.0 ] ]
              node [ id 1 label "b" ward "B" ]
              node [ id 2 label "d" ward "B" ]
              node [ id 3 label "&#233;" ward "B" ]
              edge [ source 0 target 1 value 2.5 ]
              edge [ source 1 target 2 ]
              edge [ source 2 target 1 ]
            ]
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a,b,2\nb,c,0.5\nd,d,1\n",
                "Source;Target;Type;Weight\na;b;x;1\nb;a;x;1\nc;b;x;0,5\nd;d;x;1\n",
                "a b 2\nb c 0,5\nd d 1\n",
                "% sym weighted\n# FromNodeId\tToNodeId\tw\na\tb\t2\nb\tc\t5e-1\nd\td\t1\n",
                "gene1,gene2,count\na,b,2\nb,c,.5\nd,d,1\n",
                "a b {'weight': 2}\nb c {'colour': 'dark red', 'weight': 0.5}\nd d {}\n",
                "start,end,i,j\n10,12,a,b\n10,10.5,b,c\n11,12,d,d\n",
                "t,i,j,weight\n03/04/2024,a,b,1\n04/04/2024,a,b,1\n03/04/2024,b,c,0.5\n03/04/2024,d,d,1\n",
                "{\"source\":\"a\",\"target\":\"b\",\"weight\":2}\n{\"source\":\"b\",\"target\":\"c\",\"weight\":0.5}\n"
                        + "{\"source\":\"d\",\"target\":\"d\"}"
            })
    void anEdgeListAddsUpItsWeightsAndKeepsTheNodeOfASelfLoop(String text) throws IOException {
        assertThat(Reading.edges(read(text, ""))).containsExactly("a-b:2.0", "b-c:0.5", "d");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "u,v\nv,w\n",
                "node1,node2\nnode3,node4\n",
                "#one,#two\n#two,#three\n",
                "ann,#one\n# a comment\n#one,bob\n",
                "from,to\n1,2\n2,3\n",
                "wer,wen\n1,2\n2,3"
            })
    void aFirstRowIsAHeaderOnlyIfItIsUnlikeTheRest(String text) throws IOException {
        assertThat(read(text, "").edgeCount()).isEqualTo(2);
    }

    @Test
    void aFirstRowThatCouldBeEitherIsAskedAbout() throws IOException {
        String text = "giver,taker\nann,bob\nbob,cy\ncy,dee\ndee,ann\n";

        assertThatThrownBy(() -> read(text, "")).hasMessageContaining("--header or --no-header");
        assertThat(read(text, "--header").edgeCount()).isEqualTo(4);
        assertThat(read(text, "--no-header").edgeCount()).isEqualTo(5);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ",a,b,c\na,0,1,1\nb,1,0,0\nc,1,0,0\n",
                "0 1 1\n1 0 0\n1 0 0\n",
                "%%MatrixMarket matrix coordinate real symmetric\n3 3 2\n2 1 1\n3 1 1\n",
                "*Vertices 2\n1 \"a\"\n2 \"b\"\n*Edges\n1 2\n",
                "source,target,network\na,b,x\na,b,y\n",
                "<html><body>Not found</body></html>",
                "source,target\n"
            })
    void whatIsNoEdgeListIsRefused(String text) {
        assertThatThrownBy(() -> read(text, "")).isInstanceOf(BadInputException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {GRAPHML, GEXF, GML})
    void aGraphFileKeepsItsDirectionWeightsAttributesAndIsolatedNodes(String text) throws IOException {
        Graph graph = read(text, "--weighted");

        assertThat(Reading.edges(graph)).containsExactly("a>b:2.5", "b>d:1.0", "d>b:1.0", "é");
        assertThat(graph.attributes().columns()).isEqualTo(Map.of("ward", List.of("A", "B", "B", "B")));
        assertThat(read(text, "--no-directed").edgeCount()).isEqualTo(2);
    }

    @Test
    void compareSaysHowItReadTheTargetFirstHoweverLongThatTakes() throws IOException {
        String triangle = "source,target\na,b\nb,c\nc,a\nc,d\n";
        Path target = Files.writeString(folder.resolve("long.csv"), triangle + "d,e\n".repeat(100_000));
        Path background = Files.writeString(folder.resolve("short.csv"), triangle);

        assertThat(Commands.run("compare", target, background).err()).containsSubsequence("long.csv: ", "short.csv: ");
    }

    @Test
    void entitiesAreNeverRead() throws IOException {
        Path other = Files.writeString(folder.resolve("other.txt"), "private");
        String text = GRAPHML.replace("?>", "?><!DOCTYPE graphml [<!ENTITY x SYSTEM '" + other.toUri() + "'>]>")
                .replace(">A<", ">&x;<");

        assertThatThrownBy(() -> read(text, ""))
                .hasMessageContaining("not valid GraphML")
                .hasMessageNotContaining("private");
    }

    @Test
    void anExportReadsBackAndIsSafeInASpreadsheet() throws IOException {
        Graph graph = new GraphBuilder(true, true)
                .addEdge("=1+1", "a,\"<b>\"", 0.25)
                .addNode("-5")
                .build(node -> node.equals("-5") ? Map.of("note", "@home", "degree", "2") : Map.of());
        Path out = folder.resolve("out");
        new ExportFolder(out).write("../x", graph, Map.of("degree", new double[] {0, Double.NaN, -1.5}));

        Path nodes = out.resolve("%2E.%2Fx.nodes.csv");
        assertThat(Files.readAllLines(nodes))
                .containsExactly(
                        "id,degree_attribute,note,degree", "-5,2,'@home,0", "'=1+1,,,", "\"a,\"\"<b>\"\"\",,,-1.5");
        assertThat(Files.readAllLines(out.resolve("%2E.%2Fx.edges.csv")))
                .containsExactly("source,target,weight,type", "'=1+1,\"a,\"\"<b>\"\"\",0.25,Directed");
        Graph back = Reading.graph(out.resolve("%2E.%2Fx.graphml"), null, "--weighted");
        assertThat(Reading.edges(back)).isEqualTo(Reading.edges(graph));
        assertThat(back.attributes().columns()).containsEntry("degree", List.of("0", "", "-1.5"));
        assertThat(Files.getPosixFilePermissions(nodes)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThatThrownBy(() -> new ExportFolder(out)).hasMessageContaining("already holds an export");
    }

    private Graph read(String text, String options) throws IOException {
        return Reading.graph(Files.writeString(folder.resolve("graph"), text), null, options);
    }
}
