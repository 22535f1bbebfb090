package org.graphshift.feature;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.graphshift.measure.BaseFeature;

/**
 * A formula for one number per node, such as {@code mean(max(pagerank))}.
 *
 * @param base the label of a {@link BaseFeature}, the name of a numeric attribute, or an indicator such as
 *     {@code role=nurse}
 * @param operators outermost first
 */
public record Feature(String base, List<Operator> operators) {
    private static final List<Operator> KNOWN = Operator.all(true);

    public static Feature of(String base) {
        return new Feature(base, List.of());
    }

    /** Reads a formula. Whatever is left inside the operators is taken as the base. */
    public static Feature parse(String formula) {
        List<Operator> operators = new ArrayList<>();
        String rest = formula.strip();
        for (Optional<Operator> outer = outermost(rest); outer.isPresent(); outer = outermost(rest)) {
            operators.add(outer.get());
            rest = rest.substring(outer.get().label().length() + 1, rest.length() - 1)
                    .strip();
        }
        return new Feature(rest, List.copyOf(operators));
    }

    public String formula() {
        return operators.stream().map(operator -> operator.label() + "(").collect(Collectors.joining())
                + base
                + ")".repeat(operators.size());
    }

    /** The formula as a phrase: "the mean PageRank of a person's contacts". */
    public String words() {
        String measure = builtIn().map(BaseFeature::words).orElse(base.contains("=") ? "indicator of " + base : base);
        if (operators.isEmpty()) {
            return "a person's " + measure;
        }
        StringBuilder words = new StringBuilder();
        String whose = "a person's ";
        for (Operator outer : operators.subList(0, operators.size() - 1)) {
            words.append("the ").append(outer.summaryWords());
            words.append(", over ").append(whose).append(outer.sideWords()).append(", of ");
            whose = "their ";
        }
        Operator inner = operators.get(operators.size() - 1);
        return words + "the " + inner.summaryWords() + " " + measure + " of " + whose + inner.sideWords();
    }

    /** The base, unless it is an attribute. */
    public Optional<BaseFeature> builtIn() {
        return BaseFeature.named(base);
    }

    Feature under(Operator operator) {
        List<Operator> longer = new ArrayList<>(operators);
        longer.add(0, operator);
        return new Feature(base, List.copyOf(longer));
    }

    /** The formula without its outermost operator. */
    Feature operand() {
        return new Feature(base, operators.subList(1, operators.size()));
    }

    private static Optional<Operator> outermost(String formula) {
        return KNOWN.stream()
                .filter(operator -> formula.startsWith(operator.label() + "(") && formula.endsWith(")"))
                .findFirst();
    }
}
