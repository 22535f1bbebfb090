package org.graphshift.cli;

import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.graphshift.insight.Inference;
import org.graphshift.insight.Insight;
import org.graphshift.io.ExportFolder;
import org.jspecify.annotations.Nullable;

/** A window's rows in the exported tables of insights. The names of predictions say that they are. */
record InsightTables(Insight insight, ExportFolder folder) {
    void append() {
        table(
                "predicted-contacts",
                "source,target,predicted_score,shared_contacts,met_before",
                insight.predictedContacts().stream()
                        .map(pair -> row(
                                pair.nodes().get(0),
                                pair.nodes().get(1),
                                pair.score(),
                                pair.sharedContacts(),
                                pair.metBefore())));
        table(
                "predicted-groups",
                "id,attribute,predicted_group,share",
                insight.predictedGroups().stream()
                        .flatMap(group -> group.nodes().stream()
                                .map(member -> row(member.node(), group.attribute(), group.group(), member.share()))));
        table(
                "similar",
                "id,similar_id,similarity",
                insight.nodes().stream()
                        .flatMap(person -> person.similar().nodes().stream()
                                .map(peer -> row(person.node(), peer.node(), peer.similarity()))));
        table(
                "community-changes",
                "kind,summary,id",
                insight.communityChanges().stream().flatMap(this::rows));
        table(
                "vectors",
                IntStream.rangeClosed(1, Inference.DIMENSIONS)
                        .mapToObj(dimension -> "v" + dimension)
                        .collect(Collectors.joining(",", "id,community,", "")),
                insight.nodes().stream().map(this::withVector));
    }

    private Stream<List<@Nullable Object>> rows(Insight.Change change) {
        return (change.nodes().isEmpty() ? Stream.of("") : change.nodes().stream())
                .map(node -> row(change.kind().name().toLowerCase(Locale.ROOT), change.summary(), node));
    }

    private List<@Nullable Object> withVector(Insight.Person person) {
        List<@Nullable Object> cells = row(person.node());
        cells.add(person.community());
        DoubleStream.of(person.direction()).forEach(entry -> cells.add(Insight.rounded(entry)));
        return cells;
    }

    private void table(String name, String header, Stream<List<@Nullable Object>> rows) {
        folder.append(name, List.of(("network,window_start," + header).split(",")), rows.toList());
    }

    private List<@Nullable Object> row(Object... own) {
        List<@Nullable Object> cells = new ArrayList<>();
        cells.add(insight.network());
        cells.add(DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(insight.windowStart()));
        cells.addAll(Arrays.asList(own));
        return cells;
    }
}
