package org.graphshift.embed;

import de.bwaldvogel.liblinear.Feature;
import de.bwaldvogel.liblinear.FeatureNode;
import de.bwaldvogel.liblinear.Linear;
import de.bwaldvogel.liblinear.Parameter;
import de.bwaldvogel.liblinear.Problem;
import de.bwaldvogel.liblinear.SolverType;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;

/** LIBLINEAR's primal solvers, which draw no random numbers. Each model has an intercept. */
final class LinearModels {
    static {
        // It would write to standard output, which carries results.
        Linear.disableDebugOutput();
    }

    private LinearModels() {}

    /** One-against-the-rest SVMs with the squared hinge loss and C = 1, the library's defaults. */
    static ToIntFunction<double[]> svm(double[][] rows, int[] classes) {
        var model = Linear.train(problem(rows, classes), new Parameter(SolverType.L2R_L2LOSS_SVC, 1, 0.01));
        return row -> (int) Linear.predict(model, features(row));
    }

    /** The weight of each column in the log odds of class 1 against class 0. */
    static List<Double> logistic(double[][] rows, int[] classes) {
        var model = Linear.train(problem(rows, classes), new Parameter(SolverType.L2R_LR, 1, 1e-4));
        double sign = model.getLabels()[0] == 1 ? 1 : -1;
        return Arrays.stream(model.getFeatureWeights(), 0, rows[0].length)
                .mapToObj(weight -> sign * weight)
                .toList();
    }

    private static Problem problem(double[][] rows, int[] classes) {
        Problem problem = new Problem();
        problem.l = rows.length;
        problem.n = rows[0].length + 1;
        problem.bias = 1;
        problem.x = Arrays.stream(rows).map(LinearModels::features).toArray(Feature[][]::new);
        problem.y = Arrays.stream(classes).asDoubleStream().toArray();
        return problem;
    }

    private static Feature[] features(double[] row) {
        Feature[] features = new Feature[row.length + 1];
        Arrays.setAll(features, i -> new FeatureNode(i + 1, i < row.length ? row[i] : 1));
        return features;
    }
}
