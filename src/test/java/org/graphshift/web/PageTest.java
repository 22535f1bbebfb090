package org.graphshift.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.graphshift.web.Browser.eventually;
import static org.graphshift.web.Site.TOKEN;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.graphshift.cli.Commands;
import org.graphshift.ledger.Bench;
import org.graphshift.stream.Contacts;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

/** The page and the report file in a real browser, by real clicks and keys. */
class PageTest {
    private static final String WINDOW = "#/networks/school/windows/2024-01-10T00:00:00Z";
    private static final String PLANE = ".three > :nth-child(1) ";
    private static final String TARGET = ".three > :nth-child(2) ";
    private static final String BACKGROUND = ".three > :nth-child(3) ";
    private static final String ID = "element.__data__.id";

    @TempDir
    private static Path folder;

    private static Browser browser;

    @BeforeAll
    static void start() {
        browser = new Browser(folder);
    }

    @AfterEach
    void nothingWentWrong() {
        browser.open("about:blank");
        assertThat(browser.errors()).isEmpty();
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.close();
        }
    }

    @Test
    void anAlertsLinkLeadsToWhomToCallAndItCanBeAcknowledged() throws IOException {
        JsonNode alerts = Site.json("api/alerts", TOKEN);
        JsonNode alert = alerts.valueStream()
                .skip(1)
                .filter(each -> !each.get("nodes").isEmpty())
                .findFirst()
                .orElseThrow();
        String first = alert.at("/nodes/0/node").asText();
        open("#/networks/school/windows/" + alert.get("windowStart").asText());

        eventually(() -> assertThat(browser.text(".sentence"))
                .isEqualTo(alert.get("summary").asText()));
        eventually(() -> assertThat(browser.each(TARGET + ".dot.selected", ID))
                .containsExactlyInAnyOrderElementsOf(alert.findValuesAsText("node")));
        assertThat(Files.readAllLines(browser.download("People involved as CSV", "people-involved.csv")))
                .hasSize(1 + alert.get("nodes").size());

        browser.type(".story input", "rang <i>them</i>", Keys.ENTER);
        eventually(() -> assertThat(browser.text(".acknowledged")).endsWith(": rang <i>them</i>"));

        browser.click(".story tbody a");
        browser.type("#minMinutes", "1", Keys.ENTER);
        String day = alert.get("windowStart").asText().substring(0, 10);
        List<String> met = Site.json(
                        "api/networks/school/contacts?minMinutes=1&person=" + first + "&from=" + day + "&to=" + day,
                        TOKEN)
                .findValuesAsText("node");
        eventually(() -> assertThat(browser.texts(".contacts-part tbody a"))
                .isNotEmpty()
                .isEqualTo(met.subList(0, Math.min(12, met.size()))));
        browser.find(".features-part .point");
    }

    @Test
    void brushingHighlightsTheSamePeopleInBothNetworksOnOneLayout() {
        open(WINDOW);
        browser.find(BACKGROUND + ".dot");
        browser.drag(PLANE + "svg", -190, -170, 10, 130);

        List<String> brushed = browser.each(PLANE + ".dot.selected", ID);
        assertThat(brushed).isNotEmpty();
        assertThat(browser.each(PLANE + ".dot.faded", ID)).isNotEmpty().doesNotContainAnyElementsOf(brushed);
        assertThat(browser.each(".three > :not(:first-child) .dot.selected", ID))
                .containsExactlyInAnyOrderElementsOf(brushed);
        assertThat(
                        browser
                                .each(".three > :not(:first-child) .dot", ID + " + element.getAttribute('transform')")
                                .stream()
                                .distinct())
                .hasSameSizeAs(
                        browser.each(PLANE + ".dot", ID).stream().distinct().toList());

        browser.type("[aria-label='Highlight class 1A']", Keys.ENTER);
        assertThat(browser.texts(".selection tbody td:nth-child(2)")).containsOnly("1A");
    }

    @Test
    void aFeatureAnAlphaAndABackgroundAreKeptInTheUrl() throws IOException {
        open(WINDOW);
        browser.click("#background option[value='2024-01-03T00:00:00Z']");
        eventually(() -> assertThat(browser.text(BACKGROUND + "h2")).endsWith("Wed 3 Jan 2024"));
        browser.click(".loading");
        String formula = browser.text(".loading[aria-pressed=true] .formula");
        browser.type("#alpha", Keys.HOME);
        JsonNode plain = Site.json(
                "api/networks/school/plane?target=2024-01-10T00:00:00Z&background=2024-01-03T00:00:00Z&alpha=0", TOKEN);

        browser.reload();

        eventually(() -> assertThat(browser.text("output")).isEqualTo("0 (plain PCA)"));
        assertThat(browser.each("#colour", "element.value")).containsExactly("feature:" + formula);
        eventually(() -> assertThat(browser.each(TARGET + ".dot", "element.style.color").stream()
                        .distinct())
                .hasSizeGreaterThan(1)
                .allMatch(colour -> colour.startsWith("rgb")));
        eventually(() -> assertThat(browser.each(".loading", "element.__data__.cpc[0]"))
                .isNotEmpty()
                .map(Double::valueOf)
                .isSubsetOf(plain.at("/loadings/0")
                        .valueStream()
                        .map(JsonNode::asDouble)
                        .toList()));
        BufferedImage image = ImageIO.read(browser.download(
                        "The contrastive plane as an image",
                        "the-contrastive-plane-wed-10-jan-2024-against-wed-3-jan-2024.png")
                .toFile());
        assertThat(Arrays.stream(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                        .filter(rgb -> (rgb >> 8 & 255) > (rgb >> 16 & 255) + 60)
                        .count())
                .as("green pixels")
                .isGreaterThan(500);
    }

    @Test
    void theTimelineWorksByPointerAndKeyboard() {
        open(WINDOW);
        browser.type("#timeline", Keys.ARROW_RIGHT);
        eventually(() -> assertThat(browser.text(".story .line")).contains("Thu 11 Jan 2024"));
        browser.pressKey(Keys.HOME);
        eventually(() -> assertThat(browser.text(".story .line")).contains("Mon 1 Jan 2024"));

        browser.drag("#timeline", -100, -30, 100, -30);
        browser.find("#unzoom");
        browser.click("#timeline .picker");
        eventually(() -> assertThat(browser.url()).containsPattern("/windows/2024-01-(19|2[01])T"));
    }

    @Test
    void theWorstNetworkComesFirstAndNamesStayText() {
        open("");
        eventually(() -> assertThat(browser.texts("td:first-child a")).containsExactly("school", Site.ODD_NAME));
        browser.click("tbody tr:nth-child(2) a");
        eventually(() -> assertThat(browser.text("nav .here")).isEqualTo(Site.ODD_NAME));
        browser.find(".story");
        assertThat(browser.texts("b")).isEmpty();
    }

    @Test
    void theEmptyPageSaysHowToSendDataAndFillsInAsWindowsClose() {
        Bench bench = new Bench();
        try (WebServer server = Site.serve(bench, 0)) {
            browser.open(server.url().replace("//", "//anyone:" + Site.AGGREGATES + "@"));
            eventually(() -> assertThat(browser.text(".empty")).contains("graphshift send"));
            bench.upload("first", Contacts.days("ward", 0, 2, 60));
            eventually(() -> assertThat(browser.texts(".picker")).hasSize(1));
            bench.upload("second", Contacts.days("ward", 2, 4, 60));
            eventually(() -> assertThat(browser.text(".story .line")).contains("Thu 4 Jan 2024"));
            browser.open("about:blank");
        }
    }

    @Test
    void aWindowThatWasTooLargeDoesNotPassForAQuietOne() {
        Bench bench = new Bench();
        bench.limitHeap(1);
        bench.upload("first", Contacts.day("ward", 0, 60));
        try (WebServer server = Site.serve(bench, 0)) {
            browser.open(server.url().replace("//", "//anyone:" + Site.AGGREGATES + "@"));
            eventually(() -> assertThat(browser.text(".story"))
                    .contains("The 60 events of this window were not analysed.", "heap")
                    .doesNotContain("No alert", "0 people"));
            browser.open("about:blank");
        }
    }

    @Test
    void theAggregateTokenGetsAllButThePeople() {
        // A browser remembers one password for each host.
        browser.open(Site.SERVER.url().replace("127.0.0.1", "anyone:" + Site.AGGREGATES + "@localhost")
                + "#/networks/school");
        List.of(".against", ".loading", ".mixing-part svg rect", ".heat-part .cell")
                .forEach(browser::find);
        assertThat(browser.text("main")).contains("aggregates only").doesNotContainPattern("p\\d{3}");
        assertThat(browser.texts(".story form, .dot")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1d,2024-01-01", "3d,2023-12-30"})
    void aReportFileListsTheSameContactsAsTheServerAlsoIfItsWindowsSlide(String window, String firstStart)
            throws IOException {
        Path events = Contacts.file(
                folder,
                IntStream.range(0, 4)
                        .boxed()
                        .flatMap(day -> Site.SCHOOL.day(day).stream())
                        .toList());
        Path report = folder.resolve("school-" + window + ".html");
        assertThat(Commands.run("analyze", events, "--report", report, "--with-ids", "--window", window, "--step", "1d")
                        .exitCode())
                .isZero();
        browser.open(report.toUri() + "#/networks/school");
        browser.click("#background option[value='" + firstStart + "T00:00:00Z']");
        eventually(() -> assertThat(browser.text(BACKGROUND + "h2")).endsWith("Mon 1 Jan 2024"));
        browser.type("#alpha", Keys.END);
        eventually(() -> assertThat(browser.text("output")).isEqualTo("1,000"));

        browser.type("#search", "p101", Keys.ENTER);
        browser.find(".features-part .point");
        String asked = "from=2024-01-02&to=2024-01-03&minMinutes=1";
        browser.open(report.toUri() + "#/networks/school/people/p101?" + asked);

        Files.deleteIfExists(folder.resolve("contacts.csv"));
        assertThat(Files.readAllLines(browser.download("Contacts as CSV", "contacts.csv")).stream()
                        .skip(1)
                        .map(line -> line.split(","))
                        .map(cells -> cells[0] + " " + Math.round(60 * Double.parseDouble(cells[1])) + " " + cells[2]))
                .isNotEmpty()
                .isEqualTo(Site.json("api/networks/school/contacts?person=p101&" + asked, TOKEN)
                        .get("nodes")
                        .valueStream()
                        .map(met -> met.get("node").asText() + " "
                                + Math.round(60 * met.get("minutes").asDouble()) + " " + met.get("windows"))
                        .toList());
    }

    @Test
    void idsStayTextInAReportFileAndInItsSpreadsheets() throws IOException {
        String markup = "</script><b>x";
        String ring = "source,target\n=1+1,a\na,b\nb,c\nc,d\nd," + markup + "\n";
        Path report = folder.resolve("odd.html");
        Commands.Result result = Commands.run(
                "compare",
                Files.writeString(folder.resolve("one.csv"), ring + "a,c\na,d\n"),
                Files.writeString(folder.resolve("other.csv"), ring + "b,d\n"),
                "--report",
                report,
                "--with-ids");
        assertThat(result.exitCode()).as(result.err()).isZero();
        browser.open(report.toUri().toString());

        eventually(() -> assertThat(browser.texts(".selection td:first-child")).contains(markup, "=1+1"));
        assertThat(browser.texts("b")).isEmpty();
        assertThat(browser.download("People who stand out as CSV", "people-who-stand-out.csv"))
                .content()
                .contains("\n'=1+1,");
    }

    @Test
    void aDesignWithoutLoadingsOrAlphaShowsCorrelationsAndNoSlider() throws IOException {
        Path report = folder.resolve("cvae.html");
        Path events = Contacts.file(folder, Contacts.days("default", 0, 2, 150));
        Commands.Result result = Commands.run("analyze", events, "--contrast-learner", "cvae", "--report", report);
        assertThat(result.exitCode()).as(result.err()).isZero();
        browser.open(report.toUri() + "#/networks/default");

        eventually(() -> assertThat(browser.texts("h2")).contains("What the axes go with"));
        assertThat(browser.texts(".loading")).isNotEmpty();
        assertThat(browser.texts("#alpha")).isEmpty();
    }

    @Test
    void predictionsAreMarkedAndStandApartFromRecordedContacts() {
        String day = "2024-02-08";
        JsonNode pair = Site.json("api/networks/school/insights?limit=1&from=" + day + "T00:00:00Z", TOKEN)
                .at("/0/predictedContacts/0/nodes");
        open("#/networks/school/windows/" + day + "T00:00:00Z");
        eventually(() ->
                assertThat(browser.text(".insights-part")).contains("Predicted, not recorded", "Community drift"));

        browser.click(".insights-part tbody a");
        eventually(() -> assertThat(browser.text(".insights-part")).contains("Most similar people"));
        assertThat(browser.text(".sentence")).isEqualTo(pair.get(0).asText());
        assertThat(browser.texts(".insights-part tbody a"))
                .startsWith(pair.get(1).asText());
        eventually(() -> assertThat(browser.texts(".contacts-part tbody a"))
                .isNotEmpty()
                .doesNotContain(pair.get(1).asText()));
    }

    @Test
    void aReportFileShowsPredictionsUnderItsLabels() {
        Path report = folder.resolve("insights.html");
        Path events = Contacts.file(folder, Contacts.days("a", 0, 2, 150));
        assertThat(Commands.run("analyze", events, "--insights", "--report", report)
                        .exitCode())
                .isZero();
        browser.open(report.toUri().toString());

        browser.click(".insights-part tbody a");
        eventually(() -> assertThat(browser.text(".insights-part")).contains("Most similar people"));
        assertThat(browser.texts(".insights-part tbody a")).isNotEmpty().allMatch(label -> label.startsWith("Person "));
    }

    private static void open(String route) {
        browser.open(Site.SERVER.url().replace("//", "//anyone:" + TOKEN + "@") + route);
    }
}
