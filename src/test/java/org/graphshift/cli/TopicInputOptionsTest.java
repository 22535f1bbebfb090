package org.graphshift.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.ZoneId;
import org.graphshift.event.BadInputException;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.RecordFormat;
import org.graphshift.event.RecordParser;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class TopicInputOptionsTest {
    private static final long TIME = 1_707_125_420_000L;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --fields time=at,source=p.a,target=p.b,network=ward | {"at":"2024-02-05 10:30:20","p":{"a":1,"b":2},"ward":"w"}
            --columns source,_,target --record-time --network-from key | 1;x;2
            --columns t,i,j --origin 2024-02-05T10:30 --network-from topic | 20 1 2
            """)
    void ownTopicsAreReadInPlace(String options, String value) {
        EdgeEvent event =
                new RecordParser(format(options)).parse(value.getBytes(UTF_8), "w".getBytes(UTF_8), "w", TIME);

        assertThat(event).isEqualTo(new EdgeEvent("w", TIME, 0, "1", "2", 1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--columns source,target",
                "--columns time,source,target --min-signal=-70",
                "--fields sorce=a",
                "--time-pattern %Q",
                "--network-from header"
            })
    void aFormatThatNoRecordCouldFitIsRefusedAtTheStart(String options) {
        assertThatThrownBy(() -> format(options)).isInstanceOf(BadInputException.class);
    }

    private static RecordFormat format(String options) {
        return CommandLine.populateCommand(new TopicInputOptions(), options.split(" "))
                .format(ZoneId.of("Europe/Paris"));
    }
}
