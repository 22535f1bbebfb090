package org.graphshift.io;

import com.fasterxml.jackson.core.io.NumberOutput;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.graphshift.event.Numbers;
import org.graphshift.graph.Adjacency;
import org.graphshift.graph.Graph;

/** A graph with its attributes and some results for each node, as CSV and as GraphML. */
final class GraphExport {
    private record Column(String name, boolean isNumeric, IntFunction<String> cells) {}

    private record Edge(String source, String target, String weight) {}

    private static final String GRAPHML = "http://graphml.graphdrawing.org/xmlns";
    private static final String FORMULA_STARTS = "=+-@\t\r\n";

    /** What XML cannot hold, or would turn into a space within an id. */
    private static final Pattern NOT_XML = Pattern.compile("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]");

    private final Graph graph;
    private final List<Column> columns = new ArrayList<>();

    GraphExport(Graph graph, Map<String, double[]> results) {
        this.graph = graph;
        Set<String> taken = new HashSet<>(Set.of("id"));
        List<String> numeric = graph.attributes().numericNames();
        Set<String> reserved = new HashSet<>(results.keySet());
        graph.attributes().columns().forEach((name, cells) -> {
            String free = name;
            while (reserved.contains(free) || !taken.add(free)) {
                free += "_attribute";
            }
            columns.add(new Column(free, numeric.contains(name), cells::get));
        });
        results.forEach((name, values) -> columns.add(new Column(name, true, node -> number(values[node]))));
    }

    void writeNodes(Writer out) throws IOException {
        CsvWriter csv = csv(out);
        csv.writeRecord(Stream.concat(Stream.of("id"), columns.stream().map(Column::name))
                .map(GraphExport::safeInSpreadsheet)
                .toList());
        for (int node = 0; node < graph.nodeCount(); node++) {
            List<String> cells =
                    new ArrayList<>(List.of(safeInSpreadsheet(graph.nodes().get(node))));
            for (Column column : columns) {
                cells.add(column.isNumeric ? column.cells.apply(node) : safeInSpreadsheet(column.cells.apply(node)));
            }
            csv.writeRecord(cells);
        }
        csv.flush();
    }

    void writeEdges(Writer out) throws IOException {
        CsvWriter csv = csv(out);
        String type = graph.directed() ? "Directed" : "Undirected";
        List<String> ids =
                graph.nodes().stream().map(GraphExport::safeInSpreadsheet).toList();
        // Gephi takes edges for directed unless this column says otherwise.
        csv.writeRecord("source", "target", "weight", "type");
        for (int node = 0; node < graph.nodeCount(); node++) {
            for (Edge edge : edgesFrom(node, ids)) {
                csv.writeRecord(edge.source, edge.target, edge.weight, type);
            }
        }
        csv.flush();
    }

    void writeGraphMl(Writer out) throws XMLStreamException {
        XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
        xml.writeStartDocument("UTF-8", "1.0");
        start(xml, "graphml");
        xml.writeDefaultNamespace(GRAPHML);
        start(xml, "key", "id", "weight", "for", "edge", "attr.name", "weight", "attr.type", "double");
        xml.writeEndElement();
        for (int key = 0; key < columns.size(); key++) {
            Column column = columns.get(key);
            String type = column.isNumeric ? "double" : "string";
            start(xml, "key", "id", "d" + key, "for", "node", "attr.name", validInXml(column.name), "attr.type", type);
            xml.writeEndElement();
        }
        List<String> ids = graph.nodes().stream().map(GraphExport::validInXml).toList();
        start(xml, "graph", "edgedefault", graph.directed() ? "directed" : "undirected");
        for (int node = 0; node < graph.nodeCount(); node++) {
            start(xml, "node", "id", ids.get(node));
            for (int key = 0; key < columns.size(); key++) {
                Column column = columns.get(key);
                String cell = column.cells.apply(node);
                data(xml, "d" + key, column.isNumeric ? cell : validInXml(cell));
            }
            xml.writeEndElement();
        }
        for (int node = 0; node < graph.nodeCount(); node++) {
            for (Edge edge : edgesFrom(node, ids)) {
                start(xml, "edge", "source", edge.source, "target", edge.target);
                data(xml, "weight", edge.weight);
                xml.writeEndElement();
            }
        }
        xml.writeEndDocument();
        xml.close();
    }

    private List<Edge> edgesFrom(int node, List<String> ids) {
        Adjacency out = graph.out();
        return IntStream.range(out.offsets()[node], out.offsets()[node + 1])
                .filter(arc -> graph.directed() || node < out.neighbours()[arc])
                .mapToObj(arc -> new Edge(ids.get(node), ids.get(out.neighbours()[arc]), number(out.weights()[arc])))
                .toList();
    }

    static CsvWriter csv(Writer out) {
        return CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
    }

    /** An apostrophe keeps a spreadsheet from running text as a formula. */
    static String safeInSpreadsheet(String text) {
        boolean isFormula = !text.isEmpty() && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0 && !Numbers.isPlain(text);
        return isFormula ? "'" + text : text;
    }

    private static String number(double value) {
        if (!Double.isFinite(value)) {
            return "";
        }
        return value == Math.rint(value) && Math.abs(value) < 1e15
                ? Long.toString((long) value)
                : NumberOutput.toString(value, true);
    }

    private static void start(XMLStreamWriter xml, String element, String... namesAndValues) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(element);
        for (int i = 0; i < namesAndValues.length; i += 2) {
            xml.writeAttribute(namesAndValues[i], namesAndValues[i + 1]);
        }
    }

    private static void data(XMLStreamWriter xml, String key, String value) throws XMLStreamException {
        if (!value.isEmpty()) {
            xml.writeStartElement("data");
            xml.writeAttribute("key", key);
            xml.writeCharacters(value);
            xml.writeEndElement();
        }
    }

    private static String validInXml(String text) {
        return NOT_XML.matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(String.format(
                        Locale.ROOT, "\\x%02X", (int) found.group().charAt(0))));
    }
}
