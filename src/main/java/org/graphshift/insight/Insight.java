package org.graphshift.insight;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.OffsetDateTime;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.graphshift.embed.Tuning;
import org.graphshift.measure.Vectors;
import org.jspecify.annotations.Nullable;

/**
 * What is inferred from one window. It names only people who are in that window's snapshot, so whatever removes
 * someone from the snapshots leaves nothing of them in the insights that follow from those.
 *
 * @param revision that of the snapshot
 * @param reason why the status is not {@code ready}, in words
 * @param nodes ascending
 * @param predictedContacts the likeliest first
 */
public record Insight(
        int version,
        String network,
        OffsetDateTime windowStart,
        OffsetDateTime windowEnd,
        int revision,
        Status status,
        @Nullable String reason,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Model model,
        List<Person> nodes,
        List<PredictedContact> predictedContacts,
        List<PredictedGroup> predictedGroups,
        List<Change> communityChanges) {

    public static final int VERSION = 1;

    /** The last two are never published: they say why a window has no record. */
    public enum Status {
        @JsonProperty("ready")
        READY,
        @JsonProperty("too_small")
        TOO_SMALL,
        @JsonProperty("too_large")
        TOO_LARGE,
        @JsonProperty("failed")
        FAILED,
        @JsonProperty("skipped")
        SKIPPED,
        @JsonProperty("pending")
        PENDING,
        @JsonProperty("off")
        OFF
    }

    /** Names a revision of a window. */
    public record Heading(String network, OffsetDateTime start, OffsetDateTime end, int revision) {
        /** The insight of a window from which nothing is inferred. */
        public Insight without(Status status, String reason) {
            return new Insight(
                    VERSION, network, start, end, revision, status, reason, null, List.of(), List.of(), List.of(),
                    List.of());
        }
    }

    /**
     * What the next window goes on from, beside the people's vectors and communities.
     *
     * @param lastCommunity the highest number that a community has had
     * @param successors each community that ceased in this window, and the one that it went into, or else 0
     */
    public record Model(Tuning tuning, int lastCommunity, List<List<Integer>> successors) {}

    /**
     * Someone who was seen in the window.
     *
     * @param community keeps its number from window to window; null if they belong to none
     * @param vector a signed byte for each dimension, in Base64; only its direction has a meaning
     */
    public record Person(
            String node,
            @Nullable Integer community,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String vector,

            Similar similar) {
        /** The vector, at unit length unless it is all zeros. */
        public double[] direction() {
            byte[] bytes = bytes();
            double[] entries =
                    IntStream.range(0, bytes.length).mapToDouble(i -> bytes[i]).toArray();
            Vectors.normalise(entries);
            return entries;
        }

        byte[] bytes() {
            return Base64.getDecoder().decode(Objects.requireNonNull(vector));
        }
    }

    /** The people whose vectors are nearest, the nearest first. */
    public record Similar(List<Peer> nodes) {}

    /** Someone else, and the cosine between the two vectors. */
    public record Peer(String node, double similarity) {}

    /**
     * Two people with no recorded contact in the window, who may have met.
     *
     * @param score from 0 to 1; it ranks pairs, and is no probability
     * @param sharedContacts how many people met both
     * @param metBefore in how many of the remembered windows they had a recorded contact
     */
    public record PredictedContact(List<String> nodes, double score, int sharedContacts, int metBefore) {}

    /** The people who lack an attribute, and probably have this value of it; the surest first. */
    public record PredictedGroup(String attribute, String group, List<Member> nodes) {}

    /** Someone, and the share of the vote that their predicted group got. */
    public record Member(String node, double share) {}

    /**
     * A lasting change to the communities.
     *
     * @param from the numbers of the communities before it
     * @param to those after it
     * @param nodes who is now in another community than before
     */
    public record Change(Kind kind, String summary, List<Integer> from, List<Integer> to, List<String> nodes) {}

    /** What can happen to communities. */
    public enum Kind {
        @JsonProperty("born")
        BORN,
        @JsonProperty("merged")
        MERGED,
        @JsonProperty("split")
        SPLIT,
        @JsonProperty("ended")
        ENDED,
        @JsonProperty("moved")
        MOVED
    }

    /** Without what only the next window needs. */
    public Insight withoutModel() {
        return with(
                null,
                nodes.stream()
                        .map(person -> new Person(person.node, person.community, null, person.similar))
                        .toList(),
                predictedContacts,
                predictedGroups,
                communityChanges);
    }

    /** Only what concerns one person. */
    public Insight about(String node) {
        return with(
                model,
                nodes.stream().filter(person -> person.node.equals(node)).toList(),
                predictedContacts.stream()
                        .filter(pair -> pair.nodes.contains(node))
                        .toList(),
                predictedGroups.stream()
                        .flatMap(group -> group.nodes.stream()
                                .filter(member -> member.node.equals(node))
                                .map(member -> new PredictedGroup(group.attribute, group.group, List.of(member))))
                        .toList(),
                communityChanges.stream()
                        .filter(change -> change.nodes.contains(node))
                        .toList());
    }

    /** The same window and status, with other contents. */
    public Insight with(
            @Nullable Model other,
            List<Person> people,
            List<PredictedContact> contacts,
            List<PredictedGroup> groups,
            List<Change> changes) {
        return new Insight(
                version,
                network,
                windowStart,
                windowEnd,
                revision,
                status,
                reason,
                other,
                people,
                contacts,
                groups,
                changes);
    }

    /** Three decimals, which is more than any of the figures here can be trusted to. */
    public static double rounded(double value) {
        return Math.round(value * 1000) / 1000.0;
    }
}
