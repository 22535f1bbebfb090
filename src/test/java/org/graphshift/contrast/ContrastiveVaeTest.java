package org.graphshift.contrast;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.graphshift.neural.Activation;
import org.graphshift.neural.Gradients;
import org.graphshift.neural.Matrix;
import org.junit.jupiter.api.Test;

class ContrastiveVaeTest {
    private final Random random = new Random(1);

    @Test
    void theGradientMatchesCentralDifferences() {
        ContrastiveVae model = new ContrastiveVae(4, 5, Activation.TANH, random);
        Matrix target = Matrix.gaussian(6, 4, random);
        Matrix background = Matrix.gaussian(6, 4, random);
        Gradients.check(model.parameters(), () -> model.learn(target, background, new Random(2)));
    }

    @Test
    void theSalientAxesFollowWhatOnlyTheTargetHasRatherThanWhatIsLargest() {
        double[] own = noise(300);
        List<double[]> common = List.of(noise(300), noise(300));
        Embedding embedding =
                ContrastiveVae.embed(mix(common, own), mix(List.of(noise(200), noise(200)), new double[200]), 1);
        assertThat(bestCorrelation(embedding, own)).isGreaterThan(0.9);
        assertThat(embedding.dispersionRatio()).isGreaterThan(2);
    }

    @Test
    void aFarOutlierLeavesTheResultFiniteAndASeedRepeatsIt() {
        List<double[]> target =
                IntStream.range(0, 40).mapToObj(column -> noise(30)).toList();
        target.forEach(column -> column[0] = 1000);
        List<double[]> background =
                IntStream.range(0, 40).mapToObj(column -> noise(30)).toList();
        Embedding embedding = ContrastiveVae.embed(target, background, 1);
        assertThat(embedding.dispersionRatio()).isFinite();
        assertThat(embedding.target())
                .containsExactlyElementsOf(
                        ContrastiveVae.embed(target, background, 1).target());
    }

    /** Eight columns of the two common causes, and two of the third. */
    private static List<double[]> mix(List<double[]> common, double[] own) {
        return IntStream.range(0, 10)
                .mapToObj(column -> column < 8 ? common.get(column % 2) : own)
                .toList();
    }

    private static double bestCorrelation(Embedding embedding, double[] cause) {
        return embedding.target().stream()
                .mapToDouble(axis -> Math.abs(new PearsonsCorrelation().correlation(axis, cause)))
                .max()
                .orElseThrow();
    }

    private double[] noise(int rows) {
        double[] values = new double[rows];
        Arrays.setAll(values, row -> random.nextGaussian());
        return values;
    }
}
