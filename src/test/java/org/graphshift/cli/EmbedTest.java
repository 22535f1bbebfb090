package org.graphshift.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.graphshift.Prerequisites;
import org.graphshift.cli.Commands.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EmbedTest {
    private static final String EDGES = "source,target\n0,1\n1,2\n0,2\n2,3\n3,4\n";

    /** Node 5 has no links. */
    private static final String WORDS =
            "node,feature,value\n0,0,1\n0,1,0.5\n1,0,1\n2,1,2\n3,2,1\n4,2,1\n5,0,1\n5,2,1\n";

    @TempDir
    Path folder;

    @Test
    void everyNodeOfTheEdgesOrTheAttributesGetsARow() throws IOException {
        List<String> rows = embed(WORDS, "--dimensions 3").out().lines().toList();
        assertThat(rows.get(0)).isEqualTo("id,d1,d2,d3");
        assertThat(rows.subList(1, rows.size()))
                .allMatch(row -> row.matches("\\d(,-?[01]\\.\\d{6}){3}"))
                .map(row -> row.charAt(0))
                .containsExactly('0', '1', '2', '3', '4', '5');
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0 0 1\n0 1 0.5\n1 0 1\n2 1 2\n3 2 1\n4 2 1\n5 0 1\n5 2 1\n0 2 0\n",
                "Words\n\nValue;Node;Word\n1;5;c\n1;5;a\n1;0;a\n0,5;0;b\n1;1;a\n2;2;b\n1;3;c\n1;4;c\n1;4;c\n",
                ",node,feature,value\n0,0,0,1\n1,0,1,0.5\n2,1,0,1\n3,2,1,2\n4,3,2,1\n5,4,2,1\n6,5,0,1\n7,5,2,1\n",
                "node,note,feature,value\n0,x,a,1\n0,y,b,0.5\n1,,a,1\n2,,b,2\n3,,c,1\n4,,c,1\n5,,a,1\n5,,c,1\n0,,c,0\n",
                "id,a,b,c\n0,1,0.5,0\n1,1,0,0\n2,0,2,0\n3,0,0,1\n4,0,0,1\n5,1,0,1\n",
                ",0,1,2\n0,1.0,0.5,0\n1,1.0,0,0\n2,0.0,2,0\n3,0.0,0,1\n4,0.0,0,1\n5,1.0,0,1\n",
                "paper,0,1,2\n0,True,0.5,0\n1,True,0,0\n2,False,2,0\n3,False,0,1\n4,False,0,1\n5,True,0,1\n",
                "0\t1\t0.5\t0\n1\t1\t0\t0\n2\t0\t2\t0\n3\t0\t0\t1\n4\t0\t0\t1\n5\t1\t0\t1\n"
            })
    void aListOrATableInAnySpellingGivesTheSameVectors(String text) throws IOException {
        Result result = embed(text, "");
        assertThat(result.out()).as(result.err()).isEqualTo(embed(WORDS, "").out());
    }

    @Test
    void categoriesAreTheSameInATableAndInAList() throws IOException {
        Result table = embed("id,ward,role\n0,007,nurse\n1,007,NA\n2,008,nurse\n3,008,\n", "");
        assertThat(table.out())
                .isEqualTo(embed(
                                "node,key,value\n0,ward,007\n0,role,nurse\n1,ward,007\n2,ward,008\n2,role,nurse\n3,ward,008\n",
                                "")
                        .out())
                .isNotEqualTo(embed(WORDS, "--attribute-weight 0").out());
    }

    @ParameterizedTest
    @ValueSource(strings = {"n,f,v", "node,tag,count", "paper,word,value"})
    void numberedFeaturesAreNotTakenForTheNodes(String header) throws IOException {
        String list = header + "\n" + lines(10, entry -> entry / 5 + "," + entry % 5 + ",1");
        assertThat(embed(list, "").err()).contains("a list of 5 attributes for 2 of 5 linked nodes");
    }

    @Test
    void aTableMayHaveThousandsOfColumns() throws IOException {
        String table = lines(
                5,
                node -> node
                        + IntStream.range(0, 4000)
                                .mapToObj(word -> word % 5 == node || word % 7 == node ? ",1" : ",0")
                                .collect(Collectors.joining()));
        assertThat(embed(table, "").err()).contains("a table of 4,000 attributes for 5 of 5 linked nodes");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0,0,7 | | line 10: an earlier row gives this node another value of '0'",
                "0,2,1\\n1,2,lots | | line 11: for '2', the value is not a number",
                "1,2,1e999 | | line 10: for '2', the value is over 1e100",
                "1,2 | | line 10: the value is empty",
                "1,2,3,4 | | line 10: the row has 4 cells",
                "Total,2,9 | | line 10: it looks like a row of totals",
                ",2,1 | | line 10: the node is empty",
                " | --encoder 8,4 --dimensions 5 | --encoder ends in 4",
                " | --dimensions 0 | the width of a layer must be from 2",
                " | --link-weight NaN | eta must be from 0",
                " | --recipe paper --hops 2 | do not apply",
                " | --label-column ward | say with --label-column which column holds the labels: 'feature', 'value'"
            })
    void badInputIsRefusedWithItsCause(String row, String options, String cause) throws IOException {
        Result result = embed(WORDS + (row == null ? "" : row.replace("\\n", "\n")), options == null ? "" : options);
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains(cause);
    }

    @Test
    void aPointThatMayGroupThousandsIsAskedAbout() throws IOException {
        assertThat(embed("id;pay\n0;950\n1;1.200\n", "").err()).contains("line 3", "--decimal");
    }

    @Test
    void attributesOfOtherNodesAltogetherAreRefused() throws IOException {
        assertThat(embed("id,age\n0.0,3\n1.0,4\n", "").err()).contains("none of its ids is a node");
    }

    @Test
    void idsAndLabelsStayTextInASpreadsheetAndOnThePage() throws IOException {
        Path edges = write("edges.csv", "source,target\n=1+1,<b>x\n<b>x,\"a,b\"\n\"a,b\",=1+1\n");
        Path labels = write("labels.csv", "node,label\n=1+1,</style><script>\n<b>x,%s\"&\n");
        Path page = folder.resolve("page.html");
        Result result = Commands.run("embed", edges, "--labels", labels, "--report", page, "--with-ids");
        assertThat(result.out()).contains("\n'=1+1,", "\n\"a,b\",");
        assertThat(page)
                .content()
                .contains("&lt;b&gt;x: %s&quot;&amp;", "&lt;/style&gt;&lt;script&gt;")
                .doesNotContain("<script", "<b>", "http:", "https:", "src=", "href=");

        assertThat(Commands.run("embed", edges, "--labels", labels, "--report", page)
                        .exitCode())
                .isZero();
        assertThat(page).content().contains("<circle").doesNotContain("1+1", "&lt;");
    }

    @Test
    void labelsNeverReachTheVectorsEvenAsAColumnOfTheAttributes() throws IOException {
        Path ring = write("ring.csv", lines(200, node -> node + "," + (node + 1) % 200));
        IntFunction<String> label = node -> node * node % 211 % 2 == 0 ? "even" : "odd";
        Path labels = write("labels.csv", "id,kind\n" + lines(200, node -> node + "," + label.apply(node)));
        Path both = write(
                "both.csv", "id,kind,side\n" + lines(200, node -> node + "," + label.apply(node) + ",s" + node / 100));
        Path rest = write("rest.csv", "id,side\n" + lines(200, node -> node + ",s" + node / 100));

        String blind = Commands.run("embed", ring, "--attributes", rest).out();
        assertThat(Commands.run("embed", ring, "--attributes", both, "--labels", labels)
                        .out())
                .isEqualTo(blind);
        assertThat(Commands.run("embed", ring, "--attributes", both).out()).isNotEqualTo(blind);
        assertThat(evaluate("classify", ring, "--attributes", both, "--label-column", "kind"))
                .isEqualTo(evaluate("classify", ring, "--attributes", rest, "--labels", labels));
    }

    @Test
    void aCopyOfTheLabelsIsLeftOutUnderAnyNameOrCode() throws IOException {
        Path ring = write("ring.csv", lines(60, node -> node + "," + (node + 1) % 60));
        Path labels = write("labels.csv", lines(50, node -> node + ",c" + node % 4));
        Path all = write(
                "all.csv",
                "id,room,code,third,floor\n"
                        + lines(
                                60,
                                node -> node + "," + (node == 7 ? "NA" : "r" + node % 4) + "," + node % 4
                                        + (node % 4 == 2 ? ",1" : ",0") + ",f" + node % 2));
        Path rest = write("rest.csv", "id,floor\n" + lines(60, node -> node + ",f" + node % 2));

        Result result = Commands.run("embed", ring, "--attributes", all, "--labels", labels);
        assertThat(result.err())
                .contains("Left 'room' out", "Left 'code' out", "Left 'third' out")
                .doesNotContain("'floor'");
        assertThat(result.out())
                .isEqualTo(Commands.run("embed", ring, "--attributes", rest).out());
    }

    @Test
    void classifyingNeedsLabelsThatAreClasses() throws IOException {
        Path ring = write("ring.csv", lines(20, node -> node + "," + (node + 1) % 20));
        assertThat(Commands.run("evaluate", "classify", ring).err()).contains("needs labels");
        assertThat(Commands.run(
                                "evaluate",
                                "classify",
                                ring,
                                "--labels",
                                write("names.csv", lines(20, n -> n + ",p" + n)))
                        .err())
                .contains("too many to be classes");
    }

    @Test
    void attributesWithoutWeightAreKeptFromTheBaselineToo() throws IOException {
        Path edges = write("web.csv", lines(120, arc -> arc / 2 + "," + arc * arc % 59));
        Path sides = write("sides.csv", "id,side\n" + lines(60, node -> node + ",s" + node % 3));
        assertThat(evaluate("links", edges, "--attributes", sides, "--attribute-weight", "0"))
                .isEqualTo(evaluate("links", edges, "--attribute-weight", "0"));
    }

    @Test
    void theLinkScoreSaysWhatItIs() throws IOException {
        Path edges = write("edges.csv", EDGES);
        assertThat(evaluate("links", edges).get("score").asText()).isEqualTo("cosine and degrees");
        JsonNode paper = evaluate("links", edges, "--recipe", "paper", "--encoder", "4");
        assertThat(paper.get("score").asText()).isEqualTo("cosine");
        assertThat(paper.get("auc")).isEqualTo(paper.get("cosineAuc"));
    }

    @Test
    void coraBeatsThePaperAndPlainSmoothing() {
        Path edges = Prerequisites.data("cora/edges.csv.gz");
        Path words = Prerequisites.data("cora/features.csv.gz");
        JsonNode classes = evaluate(
                "classify", edges, "--attributes", words, "--labels", Prerequisites.data("cora/labels.csv.gz"));
        assertThat(classes.get("microF1").asDouble())
                .isGreaterThan(0.87)
                .isGreaterThan(classes.get("baselineMicroF1").asDouble());
        JsonNode links = evaluate("links", edges, "--attributes", words);
        assertThat(links.get("auc").asDouble()).isGreaterThan(0.95);
        assertThat(links.get("cosineAuc").asDouble()).isGreaterThan(0.933);
    }

    private Result embed(String attributes, String options) throws IOException {
        List<Object> args = new ArrayList<>(
                List.of("embed", write("edges.csv", EDGES), "--attributes", write("words.csv", attributes)));
        args.addAll(options.isEmpty() ? List.of() : List.of(options.split(" ")));
        return Commands.run(args.toArray());
    }

    private static JsonNode evaluate(Object... args) {
        List<Object> all = new ArrayList<>(List.of("evaluate", "--format", "json"));
        all.addAll(List.of(args));
        return Commands.run(all.toArray()).json().get(0);
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
