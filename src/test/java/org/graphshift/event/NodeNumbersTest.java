package org.graphshift.event;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class NodeNumbersTest {
    @Test
    void differentIdsOfAnyLengthGetDifferentNumbers() {
        Random random = new Random(9);
        NodeNumbers numbers = new NodeNumbers();
        Map<String, Integer> expected = new LinkedHashMap<>();
        for (int round = 0; round < 20_000; round++) {
            StringBuilder text = new StringBuilder();
            random.ints(random.nextInt(3), 0, 4).forEach(pick -> text.append("\0\1\177°".charAt(pick)));
            random.ints(random.nextInt(11), 0, 2).forEach(text::append);
            String id = text.toString();

            assertThat(numbers.contains(id)).isEqualTo(expected.containsKey(id));
            expected.putIfAbsent(id, expected.size());
            assertThat(numbers.number(id)).isEqualTo(expected.get(id));
        }
        assertThat(numbers.stream().toList())
                .isEqualTo(expected.keySet().stream().toList());
    }
}
