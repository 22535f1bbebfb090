package org.graphshift.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.assertj.core.data.Offset.offset;
import static org.graphshift.web.Site.TOKEN;
import static org.graphshift.web.Site.get;
import static org.graphshift.web.Site.json;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class PageDataTest {
    private static final String SCHOOL = "api/networks/school/";
    private static final String PAIR = "?target=2024-01-10T00:00:00Z&background=2024-01-09T00:00:00Z";

    @Test
    void aWindowAgainstItsOwnBackgroundIsTheContrastOfItsReport() {
        JsonNode reports = json(SCHOOL + "windows", TOKEN);
        assertThat(reports.valueStream().filter(report -> report.hasNonNull("contrast")))
                .hasSizeGreaterThan(30)
                .allSatisfy(report -> {
                    JsonNode reported = report.get("contrast");
                    JsonNode plane = json(
                                    SCHOOL + "contrast?target="
                                            + report.get("windowStart").asText() + "&background="
                                            + reported.get("backgroundStart").asText(),
                                    TOKEN)
                            .get("plane");
                    assertThat(plane.get("alpha").asDouble())
                            .isCloseTo(reported.get("alpha").asDouble(), withinPercentage(1e-4));
                    for (int i = 0; i < reported.get("loadings").size(); i++) {
                        assertThat(plane.at("/loadings/0/" + i).asDouble())
                                .isCloseTo(
                                        reported.at("/loadings/" + i + "/cpc/0").asDouble(), offset(1e-4));
                    }
                });
    }

    @Test
    void theFirstWindowIsContrastedOnTheFeaturesLearnedLater() {
        JsonNode scene = json(SCHOOL + "contrast?target=2024-01-01T00:00:00Z&background=2024-01-09T00:00:00Z", TOKEN);
        assertThat(scene.get("features"))
                .isEqualTo(json(SCHOOL + "contrast" + PAIR, TOKEN).get("features"));
    }

    @Test
    void aHigherAlphaDrawsTheBackgroundTogether() {
        double plain = spread(json(SCHOOL + "plane" + PAIR + "&alpha=0", TOKEN));
        double contrastive = spread(json(SCHOOL + "plane" + PAIR + "&alpha=100", TOKEN));
        assertThat(contrastive).isLessThan(plain / 10);
        for (String alpha : Set.of("-1", "NaN", "1e99", "")) {
            assertThat(get(SCHOOL + "plane" + PAIR + "&alpha=" + alpha, TOKEN).statusCode())
                    .isEqualTo(400);
        }
    }

    @Test
    void aWindowThatIsEmptyOrUnknownCannotBeContrasted() {
        String target = SCHOOL + "contrast?target=2024-01-10T00:00:00Z&background=";
        assertThat(get(target + "2024-01-07T00:00:00Z", TOKEN).statusCode()).isIn(400, 404);
        assertThat(get(target + "2020-01-01T00:00:00Z", TOKEN).statusCode()).isEqualTo(404);
    }

    @Test
    void aPersonsDegreeIsTheNumberOfPeopleTheyMet() {
        Set<String> met = Site.SCHOOL.day(2).stream()
                .filter(event -> event.source().equals("p101") || event.target().equals("p101"))
                .map(event -> event.source().equals("p101") ? event.target() : event.source())
                .collect(Collectors.toSet());
        JsonNode person = json(SCHOOL + "features?person=p101&until=2024-01-04T00:00:00Z", TOKEN);

        assertThat(person.get("windows")).hasSize(3);
        assertThat(person.at("/windows/2/values/degree").asInt()).isPositive().isEqualTo(met.size());
        assertThat(json(SCHOOL + "people?search=P10", TOKEN))
                .extracting(JsonNode::asText)
                .contains("p101")
                .allMatch(id -> id.startsWith("p10"));
    }

    @Test
    void aMondayIsLikeTheFridayBeforeAndNotTheSaturday() {
        assertThat(json(SCHOOL + "timeline", TOKEN).at("/windows/7/like").asText())
                .isEqualTo("2024-01-05T00:00:00Z");
    }

    private static double spread(JsonNode plane) {
        return plane.at("/background/0")
                .valueStream()
                .mapToDouble(x -> x.asDouble() * x.asDouble())
                .sum();
    }
}
