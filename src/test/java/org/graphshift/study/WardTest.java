package org.graphshift.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.graphshift.study.Site.partial;
import static org.graphshift.study.Site.story;

import java.util.List;
import org.graphshift.detect.Alert;
import org.graphshift.monitor.WindowReport;
import org.junit.jupiter.api.Test;

/** People come and go on a ward all the time, and that is no change. */
class WardTest {
    @Test
    void quietYearsMeetTheFalseAlertSetting() {
        List<WindowReport> first = Site.ward(101, 365, false).reports();
        List<WindowReport> second = Site.ward(102, 365, false).reports();

        assertThat(story(first).size() + story(second).size()).isLessThanOrEqualTo(2 * 2);
        assertThat(partial(first)).isEmpty();
    }

    @Test
    void aBreachBetweenTheCohortsIsCaughtOnItsFirstDay() {
        Alert alert = Site.ward(101, 43, true).reports().get(42).alert();

        assertThat(alert.summary()).contains("A and B mix more");
        assertThat(alert.nodes().subList(0, 3))
                .anyMatch(person -> person.groups().get("role").equals("nurse"));
    }

    @Test
    void thePatientsOfAnExcludedWeekAreNoStrangersAfterIt() {
        assertThat(story(Site.ward(102, 45, false).excluding(30, 36).reports())).isEmpty();
    }
}
