package org.graphshift.study;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.graphshift.graph.EarlierContact;
import org.graphshift.graph.Timeline;
import org.graphshift.study.Limit.Side;
import org.graphshift.study.Limit.Unit;
import org.jspecify.annotations.Nullable;

/** Measures one window against one limit, by the groups that people were in when they met. */
final class LimitCheck {
    private final Limit limit;
    private final Timeline timeline;
    private final boolean[] inFirst;
    private final boolean[] inSecond;

    /** Each person's part: of the first group's people only, if the limit is on each of them. */
    private final double[] parts;

    private double total;
    private int lastPair = -1;

    LimitCheck(Limit limit, Encounters met, double[] seconds) {
        this.limit = limit;
        this.timeline = met.timeline();
        this.inFirst = members(limit.first(), met);
        this.inSecond = members(limit.second(), met);
        this.parts = new double[met.nodes().size()];
        met.forEach(seconds, this::add);
    }

    Limit limit() {
        return limit;
    }

    double observed() {
        return Figures.rounded(limit.each() ? Arrays.stream(parts).max().orElse(0) : total);
    }

    boolean exceeded() {
        return observed() > limit.above();
    }

    /** A person's part in the excess; 0 if they have none. */
    double part(int node) {
        double part = Figures.rounded(parts[node]);
        return limit.each() && part <= limit.above() ? 0 : part;
    }

    LimitReading reading() {
        boolean applies = total > 0 || (any(inFirst) && any(inSecond));
        return new LimitReading(limit.text(), limit.unit().label(), limit.above(), observed(), exceeded(), applies);
    }

    /** "ward A with ward B came to 95 minutes, above the limit of 30". */
    String words() {
        return limit.first().words() + " with " + limit.second().words() + " came to " + exact(observed()) + " "
                + limit.unit().label() + (limit.each() ? " for one person" : "") + ", above the limit of "
                + exact(limit.above());
    }

    /** Not rounded to the limit itself. */
    private static String exact(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    private void add(int pair, double seconds, @Nullable EarlierContact earlier) {
        int a = timeline.firsts()[pair];
        int b = timeline.others()[pair];
        boolean forward = earlier == null
                ? inFirst[a] && inSecond[b]
                : holds(limit.first(), earlier.firstHad()) && holds(limit.second(), earlier.otherHad());
        boolean backward = earlier == null
                ? inFirst[b] && inSecond[a]
                : holds(limit.first(), earlier.otherHad()) && holds(limit.second(), earlier.firstHad());
        if (forward || backward) {
            double amount = limit.unit() == Unit.MINUTES ? seconds / 60 : pair == lastPair ? 0 : 1;
            lastPair = pair;
            total += amount;
            parts[a] += forward || !limit.each() ? amount : 0;
            parts[b] += backward || !limit.each() ? amount : 0;
        }
    }

    private static boolean holds(Side side, Map<String, String> attributes) {
        return side.isAnyone() || side.value().equals(attributes.get(side.attribute()));
    }

    private static boolean[] members(Side side, Encounters met) {
        List<String> column = met.column(side.attribute());
        boolean[] members = new boolean[column.size()];
        for (int node = 0; node < members.length; node++) {
            members[node] = column.get(node).equals(side.value());
        }
        return members;
    }

    private static boolean any(boolean[] members) {
        return IntStream.range(0, members.length).anyMatch(node -> members[node]);
    }
}
