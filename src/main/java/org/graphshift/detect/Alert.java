package org.graphshift.detect;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.graphshift.window.Window;
import org.jspecify.annotations.Nullable;

/**
 * A change that the owner of a network should hear of.
 *
 * @param id the same whenever the same window of the same network raises it
 * @param kind the label of an {@link AlertKind}
 * @param summary one plain sentence, which holds no node id
 * @param channel the {@link Evidence} that explains the change best
 * @param measure what {@code observed} and {@code usual} are values of, in words
 * @param windows over how many windows the evidence was added up
 * @param nodes most involved first
 * @param groups the groups that hold more than their share of the people involved
 * @param features the features whose loadings moved most, against their usual shift
 */
public record Alert(
        String id,
        String kind,
        Severity severity,
        String summary,
        String channel,
        String measure,
        double observed,
        double usual,
        int windows,
        List<Involved> nodes,
        List<GroupShare> groups,
        List<MovedFeature> features) {

    /** The id of the alert that some source, such as a network, raises in a window. */
    public static String id(String source, Window window) {
        return UUID.nameUUIDFromBytes((window.startMillis() + " " + source).getBytes(StandardCharsets.UTF_8))
                .toString();
    }

    /** This alert, with a phrase such as "On 2024-02-05" before its sentence. */
    public Alert openedWith(String phrase) {
        String other = phrase + ", " + Character.toLowerCase(summary.charAt(0)) + summary.substring(1);
        return new Alert(
                id, kind, severity, other, channel, measure, observed, usual, windows, nodes, groups, features);
    }

    /**
     * A node's part in a change.
     *
     * @param groups its group under each attribute that groups the nodes
     */
    public record Involved(String node, double score, String why, Map<String, String> groups) {}

    /** How many of a group's people who were present are involved. */
    public record GroupShare(String attribute, String group, int involved, int present) {}

    /** A feature whose loadings moved, as a formula and in words. */
    public record MovedFeature(
            String feature,
            String words,
            double shift,
            @Nullable Double usualShift) {}
}
