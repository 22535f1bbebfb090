package org.graphshift.embed;

import java.util.SplittableRandom;
import org.graphshift.event.BadInputException;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Graph;

/**
 * The paper's link prediction: hold out half of the links without disconnecting anything, embed the rest, and rank the
 * held-out links among as many unlinked pairs. The method is given a graph of the rest and nothing else, so that is all
 * that communities, walks, degrees, the choice of settings and the fit of the score can see.
 *
 * @param auc of the embedding's {@link LinkScore}
 * @param cosineAuc of the cosine alone, as in the paper
 * @param baselineAuc of the cosine between {@link Baseline} vectors
 * @param degreeProductAuc of the product of the degrees alone
 * @param embedded the embedding of the links that were not held out
 */
public record LinkPrediction(
        double auc, double cosineAuc, double baselineAuc, double degreeProductAuc, int heldOut, Embedded embedded) {

    public static LinkPrediction of(Graph graph, Features features, DanrlCa method) {
        Adjacency all = graph.all();
        LinkSplit split = LinkSplit.of(all, all.neighbours().length / 4, new SplittableRandom(~method.seed()));
        if (split.count() == 0) {
            throw new BadInputException("no link can be held out and compared: the network must have a cycle,"
                    + " and two nodes that have links, but none to each other");
        }
        return of(graph, features, method, split);
    }

    static LinkPrediction of(Graph graph, Features features, DanrlCa method, LinkSplit split) {
        Adjacency kept = split.kept();
        Graph rest = Links.undirected(graph.nodes(), kept, graph.weighted()).build();
        Embedded embedded = method.embed(rest, features, null);
        NodeVectors baseline = Baseline.of(rest, features, method);
        return new LinkPrediction(
                split.auc(split.scores(embedded::score)),
                split.auc(split.scores(embedded.vectors()::cosine)),
                split.auc(split.scores(baseline::cosine)),
                split.auc(split.scores((a, b) -> (double) kept.degree(a) * kept.degree(b))),
                split.count(),
                embedded);
    }
}
