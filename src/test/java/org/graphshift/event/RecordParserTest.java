package org.graphshift.event;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.graphshift.Damage;
import org.graphshift.event.RecordFormat.NetworkFrom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecordParserTest {
    private static final long TIME = 1_707_125_420_000L;
    private static final ValueFormat VALUES = ValueFormat.of(TimeFormat.in(ZoneOffset.UTC));
    private static final RecordFormat CSV = new RecordFormat(
            Map.of(), Map.of(Field.TIME, 0, Field.SOURCE, 2, Field.TARGET, 3), VALUES, false, NetworkFrom.TOPIC);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'time': '2024-02-05T09:30:20Z', 'source': '7', 'target': 'b'}",
                "{'target': 'b', 'source': 7, 'time': 1707125420, 'other': {'time': [1]}}",
                "{'time': 1707125420000, 'source': 7.0, 'target': 'b', 'weight': null, 'network': 'default'}",
                "{'time': '2024-02-05T10:30:20.000+01:00', 'source': '7', 'target': 'b', 'weight': '1'}\n"
            })
    void theEdgesTopicTakesEachSpellingOfAnEvent(String json) {
        assertThat(parse(RecordFormat.DEFAULT, json)).isEqualTo(new EdgeEvent("default", TIME, 0, "7", "b", 1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            secret | not valid JSON
            ['secret'] | not a JSON object
            {'time': 1707125420, 'source': 'secret'} | target is missing: the record has nothing at
            {'time': 'secret', 'source': 'a', 'target': 'b'} | the time is not
            {'time': 1707125420, 'source': ['secret'], 'target': 'b'} | not a single value
            {'time': 1707125420, 'source': true, 'target': 'secret'} | not text or a number
            {'time': 1707125420, 'source': 'a', 'target': 'b', 'weight': 'secret'} | weight is not a number
            {'time': 1707125420, 'source': 'a', 'target': 'b', 'end': 1707125419} | ends before it starts
            {'time': 1707125420, 'source': 'a', 'target': 'b'} {'source': 'secret'} | more than one
            {'time': 1707125420, 'source': 'secret\\ud800', 'target': 'b'} | half of a Unicode character
            {'time': 1e400, 'source': 'secret', 'target': 'b'} | outside the years
            """)
    void aBadRecordIsRefusedWithoutBeingQuoted(String json, String cause) {
        assertThatThrownBy(() -> parse(RecordFormat.DEFAULT, json))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause)
                .hasMessageNotContaining("secret");
    }

    @Test
    void recordsPastTheLimitsAreRefused() {
        assertThatThrownBy(() -> parse(RecordFormat.DEFAULT, "{'x':" + "[".repeat(10_000)))
                .hasMessageContaining("nested");
        assertThatThrownBy(() -> parse(RecordFormat.DEFAULT, " ".repeat(70_000)))
                .hasMessageContaining("the limit is");
    }

    @Test
    void ownFieldsMayBeNestedWithTheTimeAndNetworkFromTheRecord() {
        RecordFormat format = new RecordFormat(
                Map.of(Field.SOURCE, "badge.id", Field.TARGET, "seen.0", Field.SIGNAL, "radio.rssi"),
                Map.of(),
                new ValueFormat(VALUES.times(), TimeScale.AUTO, Numbers.Mark.UNKNOWN, -80.0, "default"),
                true,
                NetworkFrom.KEY);
        String json = "{'source': {}, 'badge': {'id': 7}, 'seen': ['b', 'c'], 'radio.rssi': -80}";

        assertThat(parse(format, json)).isEqualTo(new EdgeEvent("key", 5000, 0, "7", "b", 1));
        assertThat(parse(format, json.replace("-80", "-81"))).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1707125420,x,7,'b c'\n", "2024-02-05 09:30:20;0,5;7;b c", "1707125420  x\t7 'b c' y"})
    void aValueMayBeALineOfCsv(String line) {
        assertThat(parse(CSV, line)).isEqualTo(new EdgeEvent("topic", TIME, 0, "7", "b c", 1));
    }

    @Test
    void whatIsWrittenReadsBackExactly() {
        Random random = new Random(1);
        List<String> names = List.of("default", "007", "7.0", " \"é\\\n", "😀");
        for (int round = 0; round < 5000; round++) {
            long durationMillis = random.nextBoolean() ? 0 : random.nextLong(Limits.MAX_DURATION.toMillis());
            EdgeEvent event = new EdgeEvent(
                    names.get(random.nextInt(names.size())),
                    random.nextLong(Limits.MIN_TIME_MILLIS, Limits.MAX_TIME_MILLIS),
                    durationMillis,
                    names.get(random.nextInt(names.size())),
                    names.get(random.nextInt(names.size())),
                    random.nextBoolean() ? 1 : Math.exp(random.nextDouble(-60, 60)));

            assertThat(new RecordParser(RecordFormat.DEFAULT).parse(EventJson.write(event), null, "topic", 0))
                    .isEqualTo(event);
        }
    }

    @Test
    void nodeUpdatesReadBackAndTheirKeysNameThem() {
        NodeUpdate update = NodeUpdateJson.parse(
                bytes(
                        "{'attributes': {'age': 30, 'staff': true, 'ward': null}, 'node': 7, 'validFrom': '2024-02-05T09:30:20Z'}"));

        assertThat(update)
                .isEqualTo(new NodeUpdate("default", "7", TIME, Map.of("age", "30", "staff", "true", "ward", "")));
        assertThat(NodeUpdateJson.parse(NodeUpdateJson.write(update))).isEqualTo(update);
        assertThat(NodeUpdateJson.parseKey(NodeUpdateJson.key(update).getBytes(UTF_8)))
                .isEqualTo(new NodeUpdate("default", "7", TIME, Map.of()));
        assertThat(NodeUpdateJson.parse(bytes("{'node': 'a', 'attributes': {}}"))
                        .validFromMillis())
                .isEqualTo(NodeUpdate.ALWAYS);
    }

    @Test
    void damagedRecordsAreReadOrRefused() {
        Random random = new Random(2);
        String json = ("{'time':'2024-02-05T09:30:20.5+01:00','source':1,'target':'b','weight':1.5,'duration':'PT5M',"
                        + "'node':'a','validFrom':1707125420,'attributes':{'a':1}}")
                .replace('\'', '"');
        RecordParser jsonParser = new RecordParser(RecordFormat.DEFAULT);
        RecordParser csvParser = new RecordParser(CSV);
        for (int round = 0; round < 20_000; round++) {
            byte[] record = Damage.to(json, random);
            byte[] line = Damage.to("\"Mon, 5 Feb 2024 9:30:20 pm +0100\",x,a,b", random);

            assertThat(Arrays.asList(
                            catchThrowable(() -> jsonParser.parse(record, null, "topic", 0)),
                            catchThrowable(() -> NodeUpdateJson.parse(record)),
                            catchThrowable(() -> csvParser.parse(line, null, "topic", 0))))
                    .as("%s and %s", new String(record, UTF_8), new String(line, UTF_8))
                    .allMatch(thrown -> thrown == null || thrown instanceof BadInputException);
        }
    }

    private static EdgeEvent parse(RecordFormat format, String value) {
        return new RecordParser(format).parse(bytes(value), bytes("key"), "topic", 5000);
    }

    private static byte[] bytes(String singleQuoted) {
        return singleQuoted.replace('\'', '"').getBytes(UTF_8);
    }
}
