package org.graphshift.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.graphshift.graph.Attributes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NodeFilesTest {
    private static final String EVENTS = "time,source,target\n2024-02-15,a,b\n2024-02-15,b,c\n2024-02-16,a,b\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id,ward,age\na,007,30.5\nb,ICU 2,\nc,,41\n",
                "Staff list\n\nKürzel;ward;age\nz;1;NA\na;007;30,5\nb;ICU 2;NA\nc;;41\n",
                "age\tward\tNode ID\n30.5\t007\ta\n\tICU 2\tb\n41\t\tc\n",
                "# id,ward,age\na,007,30.5\nb,ICU 2\nc,,41\nc,,41\n",
                "{\"node\":\"a\",\"attributes\":{\"ward\":\"007\",\"age\":30.5}}\n"
                        + "{\"node\":\"b\",\"attributes\":{\"ward\":\"ICU 2\",\"age\":null}}\n"
                        + "{\"node\":\"c\",\"attributes\":{\"age\":41}}"
            })
    void aResavedNodeFileGivesTheSameAttributes(String text) throws IOException {
        Attributes attributes = days(text, "").get(0);

        assertThat(attributes.columns())
                .isEqualTo(Map.of("ward", List.of("007", "ICU 2", ""), "age", List.of("30.5", "", "41")));
        assertThat(attributes.numericNames()).containsExactly("age");
    }

    @Test
    void withoutAHeaderColumnsAreNumberedOrNamedByAnOption() throws IOException {
        String text = "z 1B F\na 1A M\nb 1B F\n";

        assertThat(days(text, "").get(0).columns())
                .isEqualTo(Map.of("column2", List.of("1A", "1B", ""), "column3", List.of("M", "F", "")));
        assertThat(days(text, "--node-columns id,class,_").get(0).columns()).containsOnlyKeys("class");
    }

    @Test
    void oneColumnSettlesTheDecimalMarkOfAnother() throws IOException {
        assertThat(days("id;age;pay\na;30,5;1.234\n", "").get(0).columns().get("pay"))
                .startsWith("1234");
        assertThat(days("id,age,pay\na,30,1.234\n", "").get(0).columns().get("pay"))
                .startsWith("1.234");
    }

    @Test
    void theNotesNameTheOneCellThatKeepsAColumnFromBeingNumbers() throws IOException {
        String others = IntStream.range(0, 20)
                .mapToObj(row -> "p" + row + ",3" + row + "\n")
                .collect(Collectors.joining());

        assertThat(read("id,age\na,about 40\n" + others, "").notes())
                .contains("age (text, since 'about 40' is no number)");
    }

    @Test
    void theNotesPointOutUnnamedColumnsAndGroupsThatLookAlike() throws IOException {
        assertThat(read("a ICU\nb icu\nc ICU\n", "").notes())
                .contains("--node-columns id,", "1 'column2' value would match another");
        assertThat(read("id ward\na ICU\nb A\n", "").notes()).doesNotContain("--node-columns", "would match");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2024-02-16", "16/02/2024", "2/16/2024"})
    void aDatedRowHoldsFromItsDate(String date) throws IOException {
        assertThat(days("id,valid_from,ward\na," + date + ",B\na,,A\n", ""))
                .extracting(day -> day.columns().get("ward").get(0))
                .containsExactly("A", "B");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "id,ward/a,A/a,B | line 3: an earlier row gives this node another 'ward'",
                "id,ward/7,A/8,B | none of its ids is a node",
                "id,ward,ward/a,A,B | occurs twice",
                "id;pay/a;1,234/b;2,345 | --decimal",
                "id;pay/a;950/b;2.345 | the point in the column 'pay' could"
            })
    void whatIsWrongIsRefusedWithItsCause(String lines, String cause) {
        assertThatThrownBy(() -> days(lines.replace('/', '\n'), ""))
                .hasMessageContaining("nodes.csv")
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "t i j Ci Cj\n", "time source target source_class target_class\n"})
    void eventColumnsCarryTheClassesOfBothEnds(String header) throws IOException {
        Path file = Files.writeString(folder.resolve("e"), header + "1707989420 1 2 MP PC\n1707989440 2 3 PC PC\n");

        assertThat(Reading.of(file, "").snapshots().get(0).graph().attributes().columns())
                .isEqualTo(Map.of("class", List.of("MP", "PC", "PC")));
    }

    @Test
    void aCarriedValueMayChangeAndChangeBackInRowsOfAnyOrder() throws IOException {
        Path file = Files.writeString(
                folder.resolve("e"), "2024-02-18,a,b,A\n2024-02-16,a,b,B\n2024-02-15,a,b,A\n2024-02-17,a,b,A\n");

        assertThat(Reading.of(file, "--columns time,source,target,source.ward").snapshots())
                .extracting(
                        day -> day.graph().attributes().columns().get("ward").get(0))
                .containsExactly("A", "B", "A", "A");
    }

    private List<Attributes> days(String nodes, String options) throws IOException {
        return read(nodes, options).snapshots().stream()
                .map(day -> day.graph().attributes())
                .toList();
    }

    private Reading read(String nodes, String options) throws IOException {
        Path file = Files.writeString(folder.resolve("nodes.csv"), nodes);
        Files.writeString(folder.resolve("events.csv"), EVENTS);
        return Reading.of(folder, options + " --nodes " + file);
    }
}
