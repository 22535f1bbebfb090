package org.graphshift.cli;

import java.util.List;
import java.util.Objects;
import org.graphshift.model.Blocks;
import org.graphshift.model.Price;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The parameters of the random networks. The defaults of the first three are those of the i-cNRL paper. */
final class ModelOptions {
    @Option(
            names = "--size",
            paramLabel = "N",
            description = "The nodes of a gilbert, price or enhanced-price network. Default: 100.")
    private int size = 100;

    @Option(
            names = "--probability",
            paramLabel = "P",
            description = "For gilbert: the chance of each edge. Default: 0.05.")
    private double probability = 0.05;

    @Option(
            names = "--links",
            paramLabel = "N",
            description = "For price: the links that each new node makes. Default: 3.")
    private int links = 3;

    @Option(
            names = "--link-shares",
            paramLabel = "LIST",
            split = ",",
            hideParamSyntax = true,
            description = "For enhanced-price: the relative chances that a new node makes 1, 2, 3 and so on links."
                    + " Default: the paper's, for 1 to 10.")
    private @Nullable List<Double> shares;

    @Option(
            names = "--block-sizes",
            paramLabel = "LIST",
            split = ",",
            hideParamSyntax = true,
            description = "For blocks: the nodes in each. Default: 25,25,25,25.")
    private @Nullable List<Integer> blockSizes;

    @Option(
            names = "--p-within",
            paramLabel = "P",
            description = "For blocks: the chance of an edge in one. Default: 0.3.")
    private double within = 0.3;

    @Option(
            names = "--p-between",
            paramLabel = "P",
            description = "For blocks: the chance of an edge between two. Default: 0.01.")
    private double between = 0.01;

    @Option(
            names = "--directed",
            negatable = true,
            description =
                    "For gilbert and blocks: draw each direction by itself. Price's networks are always directed.")
    private boolean directed;

    Blocks gilbert() {
        return Blocks.gilbert(size, probability, directed);
    }

    Blocks blocks() {
        return new Blocks(Objects.requireNonNullElse(blockSizes, List.of(25, 25, 25, 25)), within, between, directed);
    }

    Price price() {
        return Price.withLinks(size, links);
    }

    Price enhancedPrice() {
        return new Price(size, Objects.requireNonNullElse(shares, Price.ENHANCED_SHARES));
    }
}
