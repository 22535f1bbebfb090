package org.graphshift.io;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.graphshift.event.BadInputException;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.EventAssembler;
import org.graphshift.event.Field;
import org.graphshift.event.NodeHistory;
import org.graphshift.event.TimeFormat;
import org.graphshift.event.TimeScale;
import org.graphshift.event.ValueFormat;
import org.graphshift.graph.Graph;
import org.graphshift.graph.GraphBuilder;
import org.jspecify.annotations.Nullable;

/**
 * Reads static networks: edge lists, files of events taken as a whole, GraphML, GEXF and GML.
 *
 * @param directed null to follow a graph file, and to take a table as undirected
 */
public record GraphFiles(@Nullable Boolean directed, boolean weighted, TableFormat format, ValueFormat values) {
    /** A network's edges, and the attributes that its own file gives its nodes. */
    record Content(GraphBuilder edges, Map<String, Map<String, String>> attributes, String layout) {}

    /** Reads a network with the attributes in {@code nodes}, and tells {@code notes} how it read them. */
    public Graph read(Path file, @Nullable Path nodes, Consumer<String> notes) {
        Content content;
        try (Inputs inputs = Inputs.of(List.of(file), nodes)) {
            List<Input> all = inputs.all();
            GraphSyntax syntax = all.size() == 1 ? GraphSyntax.of(all.get(0)) : null;
            content = syntax == null ? ofTables(all, notes) : new GraphImport(all.get(0), this).read(syntax);
        }
        if (content.edges.nodes().isEmpty()) {
            throw new BadInputException(file + " holds no edges");
        }
        NodeHistory history = new NodeHistory();
        if (nodes != null) {
            NodeFile.read(nodes, format, values, content.edges.nodes(), content.attributes, notes)
                    .updates(EdgeEvent.DEFAULT_NETWORK, true)
                    .forEach(history::add);
        }
        Graph graph = content.edges.build(node -> {
            Map<String, String> own = content.attributes.getOrDefault(node, Map.of());
            if (history.isEmpty()) {
                return own;
            }
            Map<String, String> all = new HashMap<>(own);
            all.putAll(history.before(node, Long.MAX_VALUE));
            return all;
        });
        notes.accept(file + ": " + content.layout + "; " + Notes.counted(graph.nodeCount(), "node") + ", "
                + Notes.counted(graph.edgeCount(), graph.directed() ? "directed edge" : "edge"));
        LookAlikes.note(content.edges.nodes(), notes);
        return graph;
    }

    private Content ofTables(List<Input> inputs, Consumer<String> notes) {
        // Times serve only to measure intervals, so it does not matter what small ones count from.
        TimeFormat times = values.times();
        ValueFormat anyOrigin = times.scale() == TimeScale.AUTO ? values.with(times.with(TimeScale.EPOCH)) : values;
        List<ContactTable> tables = ContactTable.of(inputs, format, anyOrigin, false);
        GraphBuilder edges = new GraphBuilder(Boolean.TRUE.equals(directed), weighted);
        CarriedAttributes carried = new CarriedAttributes();
        Set<String> networks = new HashSet<>();
        BadRows badRows = new BadRows(format.skipsBadRows());
        for (ContactTable table : tables) {
            EventAssembler assembler = table.assembler();
            boolean hasIntervals =
                    table.columns().has(Field.TIME) && !table.sample(Field.END).isEmpty();
            FirstRowDoubt doubt = new FirstRowDoubt(table, format);
            table.forEach(badRows, cells -> {
                networks.add(assembler.network(cells));
                long timeMillis = hasIntervals ? assembler.timeMillis(cells) : 0;
                EdgeEvent edge = assembler.assemble(cells, EdgeEvent.DEFAULT_NETWORK, timeMillis);
                if (edge != null) {
                    carried.add(edge, cells, table.columns().attributes());
                    doubt.see(edge);
                    edges.addEdge(edge.source(), edge.target(), edge.weight());
                }
            });
            doubt.settle();
            if (networks.size() > 1) {
                throw table.input()
                        .fault("its rows name several networks; to read them as one, skip that column with --columns");
            }
        }
        badRows.settle(notes);
        return new Content(
                edges,
                carried.steady(EdgeEvent.DEFAULT_NETWORK),
                tables.isEmpty() ? "" : tables.get(0).describeLayout());
    }
}
