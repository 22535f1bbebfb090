package org.graphshift.event;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import org.graphshift.Damage;
import org.junit.jupiter.api.Test;

class FlatJsonTest {
    private static final List<String> NAMES = List.of("time", "source", "target", "weight", "a.b");
    private static final List<String> PLAIN = List.of(
            "{\"time\":\"2024-02-05T09:30:20Z\",\"source\":\"a\",\"target\":\"b\"}",
            " { \"time\" : 1707125420.0, \"source\": -0, \"rssi\": -70.50, \"target\": 10, \"weight\": 0.25 }\n",
            "{\"source\":\"\",\"a.b\":\"{,}:\",\"a\":1,\"source\":\"7.0\",\"\":0}");

    private final FlatJson flat = new FlatJson(NAMES);

    @Test
    void whateverItTakesItReadsAsJacksonDoes() throws IOException {
        Random random = new Random(1);
        int taken = 0;
        for (int trial = 0; trial < 60_000; trial++) {
            byte[] json = Damage.to(PLAIN.get(trial % PLAIN.size()), random);
            String[] cells = flat.read(json);
            if (cells != null) {
                taken++;
                assertThat(cells).as(new String(json, StandardCharsets.UTF_8)).isEqualTo(byJackson(json));
            }
        }
        assertThat(taken).isBetween(5000, 30_000);
    }

    @Test
    void itTakesPlainRecords() throws IOException {
        for (String plain : PLAIN) {
            byte[] json = plain.getBytes(StandardCharsets.UTF_8);
            assertThat(flat.read(json)).isEqualTo(byJackson(json));
        }
    }

    private static String[] byJackson(byte[] json) throws IOException {
        try (JsonParser parser = JsonFields.JSON.createParser(json)) {
            parser.nextToken();
            String[] cells = new JsonFields(NAMES, false).read(parser);
            JsonFields.checkEnd(parser);
            return cells;
        }
    }
}
