package org.graphshift.io;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.io.IOUtils;
import org.apache.commons.text.StringEscapeUtils;
import org.graphshift.event.BadInputException;
import org.graphshift.event.Field;
import org.graphshift.event.Limits;
import org.graphshift.event.Names;
import org.graphshift.event.Numbers;
import org.graphshift.graph.GraphBuilder;
import org.jgrapht.alg.util.Triple;
import org.jgrapht.nio.EventDrivenImporter;
import org.jgrapht.nio.ImportException;
import org.jgrapht.nio.gexf.SimpleGEXFEventDrivenImporter;
import org.jgrapht.nio.gml.GmlEventDrivenImporter;
import org.jgrapht.nio.graphml.SimpleGraphMLEventDrivenImporter;
import org.jspecify.annotations.Nullable;

/** Reads one GraphML, GEXF or GML file through JGraphT. */
final class GraphImport {
    private record Edge(String source, String target, Map<String, String> attributes) {}

    /** What drawing programs keep of a node, which says nothing of it. */
    private static final Set<String> DRAWING = Set.of("id", "pid", "pos", "graphics", "x", "y", "z", "r", "g", "b");

    private static final Set<String> EDGE_IDENTITY = Set.of("id", "source", "target");
    private static final Pattern GML_DIRECTED = Pattern.compile("\\sdirected\\s+1\\s");

    private final Input input;
    private final GraphFiles options;
    private final Map<String, Map<String, String>> nodes = new HashMap<>();
    private final List<Edge> edges = new ArrayList<>();
    private final Set<String> edgeAttributeNames = new LinkedHashSet<>();
    private Map<String, String> edgeDefaults = Map.of();
    private boolean directedByDefault;

    GraphImport(Input input, GraphFiles options) {
        this.input = input;
        this.options = options;
    }

    GraphFiles.Content read(GraphSyntax syntax) {
        try {
            if (syntax == GraphSyntax.GML) {
                readGml();
            } else {
                readXml(syntax);
            }
        } catch (IOException e) {
            throw Input.unreadable(input.name(), e);
        } catch (ImportException | XMLStreamException e) {
            throw input.fault("it is not valid " + syntax.label() + ": " + Notes.printable(cause(e)));
        }
        try {
            return content(syntax);
        } catch (BadInputException e) {
            throw input.fault(String.valueOf(e.getMessage()));
        }
    }

    private void readGml() throws IOException {
        try (Reader reader = input.text(options.format().encoding())) {
            String text = IOUtils.toString(reader);
            directedByDefault = GML_DIRECTED.matcher(text).find();
            // GML writes what is not ASCII as HTML entities.
            run(new GmlEventDrivenImporter(), new StringReader(text), StringEscapeUtils::unescapeHtml4);
        } catch (StackOverflowError e) {
            throw input.fault("its lists are nested too deeply");
        }
    }

    private void readXml(GraphSyntax syntax) throws IOException, XMLStreamException {
        PlainXml xml = PlainXml.of(input);
        edgeDefaults = xml.edgeDefaults();
        edgeAttributeNames.addAll(edgeDefaults.keySet());
        try (Reader reader = new StringReader(xml.text())) {
            // Files from common tools often stray from the schemas.
            if (syntax == GraphSyntax.GEXF) {
                SimpleGEXFEventDrivenImporter importer = new SimpleGEXFEventDrivenImporter();
                importer.setSchemaValidation(false);
                run(importer, reader, UnaryOperator.identity());
            } else {
                SimpleGraphMLEventDrivenImporter importer = new SimpleGraphMLEventDrivenImporter();
                importer.setSchemaValidation(false);
                // Weights then come as text like any attribute, and a malformed one is not passed over.
                importer.setEdgeWeightAttributeName("");
                run(importer, reader, UnaryOperator.identity());
            }
        }
        nodes.values().forEach(attributes -> xml.nodeDefaults().forEach(attributes::putIfAbsent));
    }

    private <V> void run(
            EventDrivenImporter<V, Triple<V, V, Double>> importer, Reader reader, UnaryOperator<String> unescape) {
        importer.addGraphAttributeConsumer(
                (name, value) -> directedByDefault |= (name.equals("edgedefault") || name.equals("defaultedgetype"))
                        && value.getValue().equals("directed"));
        importer.addVertexConsumer(this::attributesOf);
        importer.addVertexAttributeConsumer(
                (key, value) -> attributesOf(key.getFirst()).put(key.getSecond(), unescape.apply(value.getValue())));
        importer.addEdgeConsumer(edge -> {
            attributesOf(edge.getFirst());
            attributesOf(edge.getSecond());
            edges.add(new Edge(edge.getFirst().toString(), edge.getSecond().toString(), new HashMap<>(2)));
        });
        importer.addEdgeAttributeConsumer((key, value) -> {
            if (!EDGE_IDENTITY.contains(key.getSecond())) {
                edgeAttributeNames.add(key.getSecond());
                edges.get(edges.size() - 1).attributes.put(key.getSecond(), value.getValue());
            }
        });
        importer.importInput(reader);
    }

    private Map<String, String> attributesOf(Object node) {
        return nodes.computeIfAbsent(node.toString(), unused -> new HashMap<>());
    }

    private GraphFiles.Content content(GraphSyntax syntax) {
        boolean directed =
                options.directed() != null ? options.directed() : edges.stream().anyMatch(this::isDirected);
        GraphBuilder graph = new GraphBuilder(directed, options.weighted());
        String naming = namingAttribute(syntax);
        Map<String, String> ids = new HashMap<>();
        Map<String, Map<String, String>> attributes = new HashMap<>();
        nodes.forEach((node, all) -> {
            String id = Names.composed(Names.trimmed(naming == null ? node : all.getOrDefault(naming, node)));
            Limits.checkName("node", id);
            ids.put(node, id);
            graph.addNode(id);
            attributes.put(id, meaningful(id, all));
        });
        String weightName = weightAttribute();
        for (Edge edge : edges) {
            String source = ids.getOrDefault(edge.source, edge.source);
            String target = ids.getOrDefault(edge.target, edge.target);
            double weight = weightName == null ? 1 : weight(edge, weightName);
            graph.addEdge(source, target, weight);
            if (directed && !isDirected(edge)) {
                graph.addEdge(target, source, weight);
            }
        }
        String layout = syntax.label()
                + (naming == null ? "" : ", ids from " + Notes.quoted(naming))
                + (weightName == null || !options.weighted() ? "" : ", weights from " + Notes.quoted(weightName));
        return new GraphFiles.Content(graph, attributes, layout);
    }

    private boolean isDirected(Edge edge) {
        String type = edge.attributes.getOrDefault("type", "");
        return type.equals("directed") || (directedByDefault && !type.equals("undirected") && !type.equals("mutual"));
    }

    /** Where a file only numbers its nodes, as igraph's and all GML files do, the attribute that holds their ids. */
    private @Nullable String namingAttribute(GraphSyntax syntax) {
        List<String> usual = syntax == GraphSyntax.GML
                ? List.of("name", "label")
                : nodes.keySet().stream().allMatch(id -> id.matches("n\\d+")) ? List.of("name") : List.of();
        return usual.stream()
                .filter(name -> nodes.size()
                        == nodes.values().stream()
                                .map(attributes -> Names.composed(Names.trimmed(attributes.getOrDefault(name, ""))))
                                .filter(value -> !value.isEmpty())
                                .distinct()
                                .count())
                .findFirst()
                .orElse(null);
    }

    private @Nullable String weightAttribute() {
        List<String> names = List.copyOf(edgeAttributeNames);
        String given = options.format().fields().get(Field.WEIGHT);
        Integer place = Headings.places(names, given == null ? Map.of() : Map.of(Field.WEIGHT, given))
                .get(Field.WEIGHT);
        if (place == null && given != null) {
            throw new BadInputException("its edges have no attribute named '" + given + "'");
        }
        return place == null ? null : names.get(place);
    }

    private double weight(Edge edge, String name) {
        try {
            String text = edge.attributes.getOrDefault(name, edgeDefaults.getOrDefault(name, "1"));
            double weight = Numbers.parse("weight", text.strip(), Numbers.Mark.POINT);
            Limits.checkWeight(weight);
            return weight;
        } catch (BadInputException e) {
            if (options.weighted()) {
                throw new BadInputException("in edge number " + (edges.indexOf(edge) + 1) + ", " + e.getMessage());
            }
            // Signed or worded weights do not stand in the way of an analysis that uses none.
            return 1;
        }
    }

    private static Map<String, String> meaningful(String id, Map<String, String> all) {
        boolean isDrawn = all.keySet().containsAll(List.of("r", "g", "b"));
        Map<String, String> kept = new HashMap<>();
        all.forEach((name, text) -> {
            String value = Names.composed(Names.trimmed(text));
            boolean repeatsId = (name.equals("label") || name.equals("name")) && value.equals(id);
            boolean isMissing = value.isEmpty() || value.equalsIgnoreCase("NaN");
            if (!DRAWING.contains(name) && !(isDrawn && name.equals("size")) && !repeatsId && !isMissing) {
                kept.put(name, value);
            }
        });
        return kept;
    }

    private static String cause(Exception failure) {
        Throwable cause =
                failure instanceof ImportException && failure.getCause() != null ? failure.getCause() : failure;
        String message = cause instanceof NullPointerException
                ? "it uses an undeclared attribute"
                : String.valueOf(cause.getMessage());
        return message.substring(0, Math.min(message.length(), 200)).replace('\n', ' ');
    }
}
