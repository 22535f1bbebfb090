package org.graphshift.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class NameCheckTest {
    @Test
    void theNodesAreReadOnlyIfASettingNamesAnAttribute() {
        assertThat(check("--base=degree").needed()).isFalse();
        assertThat(check("--base=degree,age").needed()).isTrue();
    }

    @Test
    void aMisspeltNameIsReportedOnceWithTheChoices() {
        NameCheck check = check("--group-by=wrad");
        assertThat(check.once("a")).contains("'wrad'", "choose from age, ward");
        assertThat(check.once("a")).isNull();
        assertThat(check("--base=degre").once("a")).contains("'degre' is neither");
        assertThat(check("--limit=ward A with ward D above 5 minutes").once("a"))
                .contains("nobody has the ward 'D'");
    }

    @Test
    void namesThatANetworksNodesHavePassThereAndNowhereElse() {
        NameCheck check = check("--group-by=ward", "--base=age", "--limit=ward B with ward C above 5 minutes");
        assertThat(check.once("a")).isNull();
        assertThat(check.once("b")).contains("'age'");
    }

    private static NameCheck check(String... arguments) {
        MonitorOptions options = new MonitorOptions();
        Main.configured(new CommandLine(options)).parseArgs(arguments);
        NameCheck check = new NameCheck(options.settings());
        check.add("not json".getBytes(UTF_8));
        for (String ward : new String[] {"A", "B", "C"}) {
            check.add("{\"network\":\"a\",\"node\":\"p%s\",\"attributes\":{\"ward\":\"%s\",\"age\":30}}"
                    .formatted(ward, ward)
                    .getBytes(UTF_8));
        }
        return check;
    }
}
