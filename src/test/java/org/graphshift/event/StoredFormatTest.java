package org.graphshift.event;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoredFormatTest {
    @SuppressWarnings("ArrayRecordComponent") // Compared field by field.
    record Columns(
            int[] small, int[] signed, int[] ints, long[] narrow, long[] longs, double[] doubles, float[] floats) {}

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 8191, 8192, 8193, 20_000})
    void arraysOfAnyLengthAndWidthComeBackAsTheyWere(int length) {
        Random random = new Random(length);
        float[] floats = new float[length];
        for (int i = 0; i < length; i++) {
            floats[i] = i % 7 == 0 ? Float.NaN : random.nextFloat();
        }
        Columns columns = new Columns(
                random.ints(length, 0, 65_536).toArray(),
                random.ints(length, -1, 9).toArray(),
                random.ints(length).toArray(),
                random.ints(length).asLongStream().toArray(),
                random.longs(length).toArray(),
                random.doubles(length).toArray(),
                floats);
        StoredFormat<Columns> format = new StoredFormat<>(Columns.class, 1);
        byte[] bytes = format.write(columns);
        Columns read = format.read(bytes);
        assertThat(read.small).isEqualTo(columns.small);
        assertThat(read.signed).isEqualTo(columns.signed);
        assertThat(read.ints).isEqualTo(columns.ints);
        assertThat(read.narrow).isEqualTo(columns.narrow);
        assertThat(read.longs).isEqualTo(columns.longs);
        assertThat(read.doubles).isEqualTo(columns.doubles);
        assertThat(read.floats).isEqualTo(columns.floats);
        assertThat(format.write(format.read(new ByteArrayInputStream(bytes)))).isEqualTo(bytes);
    }
}
