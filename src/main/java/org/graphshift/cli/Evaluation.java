package org.graphshift.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import org.graphshift.embed.Classification;
import org.graphshift.embed.LinkPrediction;
import org.graphshift.embed.LinkScore;

/** What {@code evaluate} prints: means over the runs, whose seeds count up from {@code seed}. */
sealed interface Evaluation {
    void print(PrintWriter out);

    /** Node classification. */
    record Classes(
            double microF1,
            double macroF1,
            double baselineMicroF1,
            double baselineMacroF1,
            int labelled,
            int classes,
            long seed,
            int runs)
            implements Evaluation {

        static Classes of(List<Classification> learned, List<Classification> plain, long seed) {
            return new Classes(
                    mean(learned, Classification::microF1),
                    mean(learned, Classification::macroF1),
                    mean(plain, Classification::microF1),
                    mean(plain, Classification::macroF1),
                    learned.get(0).labelled(),
                    learned.get(0).classes(),
                    seed,
                    learned.size());
        }

        @Override
        public void print(PrintWriter out) {
            out.println(
                    "A linear SVM learns " + classes + " classes from 30% of " + Text.count(labelled, "labelled node")
                            + ", and is tested on the rest, 10 times" + seeds(runs) + ".");
            out.println();
            Table table = new Table("Vectors", ">Micro-F1", ">Macro-F1");
            table.row("DANRL-CA", figure(microF1), figure(macroF1));
            table.row("plain smoothing (baseline)", figure(baselineMicroF1), figure(baselineMacroF1));
            table.print(out);
        }
    }

    /**
     * Link prediction.
     *
     * @param score what {@code auc} ranks by, in words
     */
    record Links(
            double auc,
            String score,
            double cosineAuc,
            double baselineAuc,
            double degreeProductAuc,
            int heldOut,
            int kept,
            long seed,
            int runs)
            implements Evaluation {
        private static final String COSINE = "cosine";

        static Links of(List<LinkPrediction> results, long seed) {
            LinkPrediction first = results.get(0);
            return new Links(
                    mean(results, LinkPrediction::auc),
                    first.embedded().linkScore().equals(LinkScore.COSINE) ? COSINE : "cosine and degrees",
                    mean(results, LinkPrediction::cosineAuc),
                    mean(results, LinkPrediction::baselineAuc),
                    mean(results, LinkPrediction::degreeProductAuc),
                    first.heldOut(),
                    first.embedded().graph().edgeCount(),
                    seed,
                    results.size());
        }

        @Override
        public void print(PrintWriter out) {
            out.println(Text.count(heldOut) + " of " + Text.count((long) heldOut + kept, "link")
                    + " are held out, and ranked among as many unlinked pairs" + seeds(runs) + ".");
            out.println();
            Table table = new Table("Score", ">AUC");
            if (!score.equals(COSINE)) {
                table.row("DANRL-CA, " + score, figure(auc));
            }
            table.row("DANRL-CA, cosine alone (the paper's score)", figure(cosineAuc));
            table.row("plain smoothing, cosine (baseline)", figure(baselineAuc));
            table.row("product of degrees (baseline)", figure(degreeProductAuc));
            table.print(out);
        }
    }

    private static <T> double mean(List<T> results, ToDoubleFunction<T> figure) {
        return results.stream().mapToDouble(figure).average().orElseThrow();
    }

    private static String figure(double value) {
        return String.format(Locale.ROOT, "%.3f", value);
    }

    private static String seeds(int runs) {
        return runs == 1 ? "" : ", for each of " + runs + " seeds";
    }
}
