package org.graphshift.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.graphshift.event.BadInputException;
import org.graphshift.event.EdgeEvent;
import org.graphshift.graph.Snapshot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Files of events as users save them give the clean result, or a message that names the cause. */
class EventFilesTest {
    private static final String T1 = "2024-02-15T09:30:20Z";
    private static final String T2 = "2024-02-16T14:00:00Z";
    private static final String HEADER = "time,source,target\n";
    private static final String ROWS = T1 + ",007,Zoë\n" + T2 + ",7,007\n";
    private static final String CLEAN = HEADER + ROWS;
    private static final List<EdgeEvent> EVENTS = List.of(
            new EdgeEvent("default", Instant.parse(T1).toEpochMilli(), 0, "007", "Zoë", 1),
            new EdgeEvent("default", Instant.parse(T2).toEpochMilli(), 0, "7", "007", 1));

    @TempDir
    Path folder;

    static Stream<Arguments> resavings() {
        return Stream.of(
                arguments(ROWS, ""),
                arguments("\uFEFF" + CLEAN.replace("\n", "\r\n"), ""),
                arguments(CLEAN.replace('\n', '\r'), ""),
                arguments(CLEAN.replace(',', ';').replace("\n", ";;\n") + ";;;;\n", ""),
                arguments(CLEAN.replace(',', '\t'), ""),
                arguments(CLEAN.replace(",", " \t "), ""),
                arguments(CLEAN.replaceAll("([^,\n]+)", " \"$1\" "), ""),
                arguments(CLEAN.replace("ë", "e\u0308"), ""),
                arguments("# it's \"raw\n% more, too\n" + CLEAN.replace("ë\n", "ë\n  \n# a pause\n"), ""),
                arguments("Ward 3, February\nExported,2024-03-01\n\n" + CLEAN, ""),
                arguments("sep=;\n" + CLEAN.replace(',', ';'), ""),
                arguments("# src dst t\n007 Zoë " + T1 + "\n7 007 " + T2, ""),
                arguments(HEADER + ROWS.replace("ë\n", "ë\n" + HEADER), ""),
                arguments("To,Note,Timestamp,FROM\nZoë,\"a\n\"\"b\"\"\"," + T1 + ",007\n007,," + T2 + ",7\n", ""),
                arguments("t,i,j\n" + ROWS, ""),
                arguments("time,from,to,source\n" + ROWS.replace("\n", ",badge\n"), ""),
                arguments("when,Badge A,Badge B\n" + ROWS, ""),
                arguments("Zeit,wer,wen\n" + ROWS, ""),
                arguments("x,y,z,q\n" + ROWS.replace("\n", ",9\n"), "--fields time=x,source=y,target=Z"),
                arguments("target,time,source\n" + ROWS, "--columns time,source,target"),
                arguments("\"t\" \"i\" \"j\"\n\"1\" 1707989420 \"007\" \"Zoë\"\n\"2\" 1708092000 \"7\" \"007\"\n", ""),
                arguments(
                        "local,id1,id2,raw\n15/02/2024 10:30,007,Zoë,1707989420\n16/02/2024 15:00,7,007,1708092000\n",
                        ""),
                arguments("Date,Time,From,To\n2/15/2024,9:30:20 AM,007,Zoë\n2/16/2024,2:00 PM,7,007\n", ""),
                arguments("date,time,i,j\n2024-02-15 00:00:00,09:30:20,007,Zoë\n2024-02-16T00:00,14:00,7,007\n", ""),
                arguments(
                        "date,time,i,j\n2/15/2024 12:00:00 AM,09:30:20,007,Zoë\n2/16/2024 12:00:00 AM,14:00,7,007\n",
                        ""),
                arguments(
                        "seen,time,synced,i,j\n2024-02-15,9:30:20,2024-03-01,007,Zoë\n2024-02-16,14:00,2024-03-01,7,007\n",
                        "--fields date=seen"),
                arguments("2024-02-15 09:30:20 007 Zoë\n2024-02-16 14:00:00 7 007\n", ""),
                arguments(times("15.02.2024 10:30:20", "16.02.2024 15:00"), "--zone Europe/Berlin"),
                arguments(times("1707989420000", "1708092000000000000"), ""),
                arguments(times("1707989420.0", "1.708092e9"), ""),
                arguments(times("20240215093020", "20240216140000"), ""),
                arguments(times("20", "102600"), "--origin 2024-02-15T09:30:00Z"),
                arguments(times("20000", "102600000").replace("time", "time (ms)"), "--origin 2024-02-15T09:30:00Z"),
                arguments(times("45337.396064815", "45338.583333333"), "--time-unit spreadsheet"),
                arguments(times("15_2_24_093020", "16_2_24_140000"), "--time-pattern %d_%m_%y_%H%M%S"),
                arguments(
                        "{\"time\":\"" + T1 + "\",\"source\":\"007\",\"target\":\"Zoë\"}\n\n"
                                + "{\"target\":\"007\",\"source\":7,\"time\":1708092000,\"x\":[1]}\n",
                        ""),
                arguments(
                        "[{\"ts\":\"" + T1 + "\",\"a\":{\"id\":\"007\"},\"b\":[\"Zoë\"]},\n" + " {\"ts\":\"" + T2
                                + "\",\"a\":{\"id\":7},\"b\":[\"007\"]}]",
                        "--fields source=a.id,target=b.0"));
    }

    @ParameterizedTest
    @MethodSource("resavings")
    void aResavedFileGivesTheCleanEvents(String text, String options) throws IOException {
        assertThat(read(text, options).events()).isEqualTo(EVENTS);
    }

    static Stream<Arguments> refusals() {
        return Stream.of(
                arguments(times("03/04/2024", "04/04/2024"), "", "--date-order"),
                arguments(times("13/04/2024", "04/14/2024"), "", "some dates start with the day"),
                arguments(times("20", "40"), "", "--origin"),
                arguments(times("09:30", "09:40"), "", "no one column holds their date"),
                arguments("date,time,i,j\n2024-02-15,0930,a,b\n", "", "such as '0930', are not spelt like 09:30"),
                arguments(times("1.70799E+09", "1.70809E+09"), "", "a spreadsheet has rounded"),
                arguments(times(T1, "2024-02-30"), "", "line 3: the time is not a date and time that exists"),
                arguments(times(T1, "2999-01-01"), "", "line 3: the time, 2999-01-01T00:00:00Z, lies in the future"),
                arguments(times("1707989420", "1708092000"), "--origin 2024-01-01", "check --origin"),
                arguments("20 1 2\n40 2 3\n", "--origin 2024-01-01", "--columns"),
                arguments(ROWS.replace("\n", ",-70\n"), "", "--columns"),
                arguments("a,b\nb,c\n", "", "no column of times"),
                arguments("n/a,007,7\n" + ROWS + ROWS, "", "line 1: the time is not"),
                arguments(CLEAN + T2 + ",7\n", "", "line 4: the target is empty"),
                arguments(CLEAN + T2 + ",7,NA\n", "", "line 4: a node is missing"),
                arguments(HEADER + T1 + ",p1,p2\n" + T2 + ",p2,NA\n", "", "line 3: a node is missing"),
                arguments(CLEAN + T2 + ",7,1.23457E+11\n", "", "line 4: a spreadsheet has rounded the id"),
                arguments(CLEAN + T2 + ",7,8,9\n", "", "line 4: the row has 4 cells"),
                arguments(CLEAN + T2 + ",\"7,8\n" + ROWS, "--skip-bad-rows", "opens in line 4 is never closed"),
                arguments(CLEAN + "x".repeat(2_000_000), "", "line 4 is over the limit"),
                arguments("t;i;j;weight\n" + T1 + ";a;b;1,234\n", "", "--decimal"),
                arguments("t;i;j;duration\n" + T1 + ";a;b;1.200\n", "", "line 2: the point in the duration could"),
                arguments("t,i,j,weight\n" + T1 + ",a,b,-1\n", "", "line 2: the weight must be positive"),
                arguments("start,end,i,j\n" + T2 + "," + T1 + ",a,b\n", "", "ends before it starts"),
                arguments("t,i,j,network\n" + T1 + ",a,b,x\n" + T1 + ",a,b,y\n", "--network z", "several networks"),
                arguments(CLEAN, "--min-signal=-70", "needs a column of signal strengths"),
                arguments(CLEAN, "--fields weight=n", "no column has that heading"),
                arguments(CLEAN, "--columns time,source,targte", "'targte'"),
                arguments(CLEAN, "--columns time,source,target,weight", "the table has 3"),
                arguments(
                        "{\"time\":1707989420,\"source\":1,\"target\":2}\n{\"time\":",
                        "",
                        "line 2: the record is not valid JSON"),
                arguments("// ward 3\n{\"time\":1707989420,\"source\":1,\"target\":2}", "", "but for its first line"),
                arguments("x,".repeat(2000), "", "over 1000 columns"),
                arguments(HEADER, "", "holds no events"),
                arguments("", "", "holds no events"));
    }

    @ParameterizedTest(name = "{2}")
    @MethodSource("refusals")
    void whatIsWrongOrAmbiguousIsRefusedWithItsCause(String text, String options, String cause) {
        assertThatThrownBy(() -> read(text, options))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("events.csv")
                .hasMessageContaining(cause);
    }

    @Test
    void aRisingFirstColumnThatHoldsNoNodeIsTheTime() throws IOException {
        String rising = rows(row -> (1000 + 20 * row) + " " + row % 5 + " " + (row + 1) % 5);
        String sortedByNode = rows(row -> row / 6 + " " + (5 + row % 5) + " " + row % 10);
        String unsorted = rows(row -> (1000 + 20 * (row % 7)) + " " + row % 5 + " " + (row + 1) % 5);

        assertThat(read(rising, "--origin 2024-02-15").times())
                .startsWith("2024-02-15T00:16:40Z")
                .hasSize(30);
        assertThatThrownBy(() -> read(rising, "")).hasMessageContaining("--origin");
        assertThatThrownBy(() -> read(sortedByNode, "--origin 2024-02-15")).hasMessageContaining("--columns");
        assertThatThrownBy(() -> read(unsorted, "--origin 2024-02-15")).hasMessageContaining("--columns");
    }

    @Test
    void theNotesSayHowTheFileWasRead() throws IOException {
        assertThat(read(times("1707989420000", "1708092000000"), "").notes())
                .contains("comma-separated, a header, columns time,source,target, times in milliseconds since 1970")
                .contains("2 events from " + T1 + " to " + T2);
    }

    @Test
    void theNotesNameTheColumnsThatAreNotUsed() throws IOException {
        assertThat(read("day,date,i,j,minutes\n1,2024-02-15,a,b,5\n", "").notes())
                .contains("columns _,time,source,target,_ (not using 'day', 'minutes')");
    }

    @Test
    void idsThatLookAlikeStayApartAndArePointedOut() throws IOException {
        Reading reading = read(HEADER + T1 + ",7,7.0\n" + T1 + ",Ann,ann\n", "");

        assertThat(reading.nodeCount()).isEqualTo(4);
        assertThat(reading.notes()).contains("2 ids would match another");
    }

    @Test
    void aBadSettingIsNamed() throws IOException {
        Path file = Files.writeString(folder.resolve("events.csv"), CLEAN);

        assertThat(Commands.run("analyze", file, "--slot", "20").err()).contains("--slot: '20' is not a length");
        assertThat(Commands.run("analyze", file, "--zone", "Europe/Berln").err())
                .contains("--zone", "not a time zone", "Europe/Berlin");
    }

    @Test
    void badRowsCanBeSkippedAndAreCounted() throws IOException {
        Reading reading = read(CLEAN + "Total,,2\n", "--skip-bad-rows");

        assertThat(reading.events()).isEqualTo(EVENTS);
        assertThat(reading.notes()).contains("Skipped 1 bad row").contains("line 4");
    }

    @Test
    void aDateFarDownInAnotherFileSettlesTheOrderOfDayAndMonth() throws IOException {
        Files.writeString(folder.resolve("a.csv"), HEADER + "03/04/2024,a,b\n");
        Files.writeString(folder.resolve("b.csv"), HEADER + "03/04/2024,a,b\n".repeat(1000) + "13/04/2024,a,b\n");

        assertThat(Reading.of(folder, "").times()).startsWith("2024-04-03T00:00:00Z");
    }

    @Test
    void foldersArchivesAndPipesAreOpened() throws IOException {
        Path days = Files.createDirectories(folder.resolve("days/february")).getParent();
        Files.writeString(days.resolve("README.txt"), "Badges of ward 3");
        Files.writeString(days.resolve("empty-day.csv"), HEADER);
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(days.resolve("february/all")))) {
            out.write(CLEAN.getBytes(StandardCharsets.UTF_16));
        }
        Path zip = folder.resolve("days.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            out.putNextEntry(new ZipEntry("__MACOSX/._a.csv"));
            out.write(0xff);
            out.putNextEntry(new ZipEntry("days/a.csv"));
            out.write(CLEAN.getBytes(UTF_8));
        }
        InputStream standardInput = System.in;
        System.setIn(new ByteArrayInputStream(Files.readAllBytes(zip)));
        try {
            assertThat(Reading.of(Path.of("-"), "").events()).isEqualTo(EVENTS);
        } finally {
            System.setIn(standardInput);
        }
        assertThat(Reading.of(days, "").events()).isEqualTo(EVENTS);
        assertThat(Reading.of(zip, zip.toString()).events()).isEqualTo(EVENTS);
    }

    @Test
    void aTruncatedArchiveIsRefusedEvenWhenBadRowsAreSkipped() throws IOException {
        Path file = folder.resolve("events.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write((HEADER + ROWS.repeat(50_000)).getBytes(UTF_8));
        }
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) / 2));

        assertThatThrownBy(() -> Reading.of(file, "--skip-bad-rows")).hasMessageContaining("damaged");
    }

    @Test
    void anotherEncodingMustBeNamed() throws IOException {
        Path file = Files.write(folder.resolve("events.csv"), CLEAN.getBytes(Charset.forName("windows-1252")));

        assertThatThrownBy(() -> Reading.of(file, "")).hasMessageContaining("--encoding");
        assertThat(Reading.of(file, "--encoding windows-1252").events()).isEqualTo(EVENTS);
    }

    @Test
    void aWorkbookIsReadAsItIsShown() throws IOException {
        Path file = folder.resolve("events.xlsx");
        try (OutputStream out = Files.newOutputStream(file);
                Workbook workbook = new Workbook(out, "test", "1.0")) {
            workbook.newWorksheet("About").value(0, 0, "Badges of ward 3");
            Worksheet sheet = workbook.newWorksheet("Contacts");
            sheet.value(0, 1, "February");
            sheet.value(2, 1, "Time");
            sheet.value(2, 2, "Source");
            sheet.value(2, 3, "Target");
            sheet.value(3, 1, LocalDateTime.of(2024, 2, 15, 9, 30, 20));
            sheet.value(3, 2, 7);
            sheet.value(3, 3, "Zoë");
            sheet.value(4, 1, LocalDate.of(2024, 2, 16).atTime(14, 0));
            sheet.value(4, 2, 7.0);
            sheet.value(4, 3, "007");
            sheet.style(3, 2).format("000").set();
            sheet.range(3, 1, 4, 1).style().format("dd/mm/yyyy hh:mm").set();
        }

        assertThat(Reading.of(file, "").events()).isEqualTo(EVENTS);
        assertThatThrownBy(() -> Reading.of(file, "--sheet Data")).hasMessageContaining("'About', 'Contacts'");
    }

    @Test
    void anIdThatLooksMissingCountsAmongCodesOrWhenTheUserSaysSo() throws IOException {
        assertThat(read(HEADER + T1 + ",E1,ZA\n" + T2 + ",E2,NA\n", "").events())
                .extracting(EdgeEvent::target)
                .containsExactly("ZA", "NA");
        assertThat(read(HEADER + T1 + ",p1,p2\n" + T1 + ",p1,p3\n" + T2 + ",p2,NA\n", "--literal-ids")
                        .events())
                .extracting(EdgeEvent::target)
                .containsExactly("p2", "p3", "NA");
    }

    @Test
    void anEndWithItsOwnDateMayBeDaysLater() throws IOException {
        String row = "2024-02-15,09:00,2024-02-17,10:00,a,b\n";
        for (Reading reading : List.of(
                read("Start date,Start time,End date,End time,i,j\n" + row, ""),
                read(row, "--columns date,time,end_date,end,source,target"))) {
            assertThat(reading.events())
                    .extracting(event -> event.durationMillis() / 3_600_000)
                    .containsExactly(15L, 24L, 10L);
        }
    }

    @Test
    void anIntervalWeighsItsSecondsAndIsCutAtTheShiftChange() throws IOException {
        for (String text : List.of(
                "start,end,i,j\n2024-02-15 05:59,2024-02-15 06:02,a,b\n",
                "date,start,stop,i,j\n2024-02-15,05:59,06:02,a,b\n",
                "time;i;j;duration (min)\n2024-02-15 05:59;a;b;3,0\n",
                "time,i,j,duration\n2024-02-15 05:59,a,b,0:03:00\n")) {
            assertThat(read(text, "--day-start 06:00").events())
                    .extracting(EdgeEvent::durationMillis, EdgeEvent::weight)
                    .containsExactly(tuple(60_000L, 60.0), tuple(120_000L, 120.0));
        }
    }

    @Test
    void aDateAloneFallsInTheDayOfThatName() throws IOException {
        assertThat(read(times("2024-02-15", "16 Feb 2024"), "--day-start 06:00 --zone Asia/Tokyo")
                        .snapshots())
                .extracting(
                        day -> Instant.ofEpochMilli(day.window().startMillis()).toString())
                .containsExactly("2024-02-14T21:00:00Z", "2024-02-15T21:00:00Z");
    }

    @Test
    void aColumnOfYearsGivesAWindowForEach() throws IOException {
        assertThat(read("year,u,v\n2007,a,b\n2008,a,c\n", "").snapshots())
                .extracting(
                        year -> Instant.ofEpochMilli(year.window().endMillis()).toString())
                .containsExactly("2008-01-01T00:00:00Z", "2009-01-01T00:00:00Z");
    }

    @Test
    void oneDecimalCommaSettlesItsColumn() throws IOException {
        assertThat(read("t;i;j;w\n" + T1 + ";a;b;1.200\n" + T1 + ";a;b;1,250\n" + T1 + ";a;b;0,5\n", "")
                        .events())
                .extracting(EdgeEvent::weight)
                .containsExactly(1200.0, 1.25, 0.5);
    }

    @Test
    void weakSignalsAndShortContactsAreLeftOut() throws IOException {
        String rows = Stream.of(",a,b,-70", ",b,a,-70", ",a,b,-80", ",a,c,-81", ",b,c,-60")
                .map(row -> T1 + row + "\n")
                .reduce("t,i,j,RSSI\n", String::concat);
        Reading reading = read(rows, "--min-signal=-80 --both-sides --min-duration 40s");

        assertThat(reading.notes()).contains("1 event left out for a weak signal");
        assertThat(reading.snapshots())
                .extracting(day -> Reading.edges(day.graph()), Snapshot::events, Snapshot::filtered)
                .containsExactly(tuple(List.of("a-b:2.0"), 2L, 2L));
    }

    @Test
    void aFieldThatFirstAppearsLateInJsonCounts() throws IOException {
        String line = "{\"time\":1707989420,\"source\":1,\"target\":2}\n";

        assertThat(read(line.repeat(500) + line.replace("}", ",\"weight\":3,\"network\":\"x\"}"), "")
                        .events())
                .last()
                .isEqualTo(new EdgeEvent("x", 1707989420000L, 0, "1", "2", 3));
    }

    private static String rows(IntFunction<String> row) {
        return IntStream.range(0, 30).mapToObj(row).collect(Collectors.joining("\n"));
    }

    private static String times(String first, String second) {
        return CLEAN.replace(T1, first).replace(T2, second);
    }

    private Reading read(String text, String options) throws IOException {
        return Reading.of(Files.writeString(folder.resolve("events.csv"), text), options);
    }
}
