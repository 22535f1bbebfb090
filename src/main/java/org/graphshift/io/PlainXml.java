package org.graphshift.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.XMLStreamWriter;
import org.graphshift.event.Limits;

/**
 * A GraphML or GEXF file rewritten for JGraphT's importers. As it stands they would follow its external entities, fail
 * on the attribute types and unnamed keys that graph-tool and yEd write, and pass over its default values. So the copy
 * has no document type and declares every attribute as text, and the defaults are kept beside it.
 */
record PlainXml(String text, Map<String, String> nodeDefaults, Map<String, String> edgeDefaults) {
    private static final String DIRECTION_KEY = "graphshift.direction";

    static PlainXml of(Input input) throws IOException, XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty("jdk.xml.maxElementDepth", Limits.MAX_NESTING);
        StringWriter text = new StringWriter();
        try (InputStream bytes = input.bytes()) {
            Copier copier = new Copier(
                    factory.createXMLStreamReader(bytes),
                    XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text));
            copier.copy();
            return new PlainXml(text.toString(), copier.nodeDefaults, copier.edgeDefaults);
        }
    }

    private static final class Copier {
        private final XMLStreamReader in;
        private final XMLStreamWriter out;
        private final Map<String, String> nodeDefaults = new HashMap<>();
        private final Map<String, String> edgeDefaults = new HashMap<>();
        private String declaredName = "";
        private String declaredFor = "all";

        Copier(XMLStreamReader in, XMLStreamWriter out) {
            this.in = in;
            this.out = out;
        }

        void copy() throws XMLStreamException {
            while (in.hasNext()) {
                switch (in.next()) {
                    case XMLStreamConstants.START_ELEMENT -> start(in.getLocalName());
                    case XMLStreamConstants.END_ELEMENT -> out.writeEndElement();
                    case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> out.writeCharacters(in.getText());
                    case XMLStreamConstants.ENTITY_REFERENCE ->
                        throw new XMLStreamException("entities are not read", in.getLocation());
                    default -> {}
                }
            }
            out.close();
        }

        private void start(String element) throws XMLStreamException {
            Map<String, String> attributes = new HashMap<>();
            for (int i = 0; i < in.getAttributeCount(); i++) {
                attributes.put(in.getAttributeLocalName(i), in.getAttributeValue(i));
            }
            switch (element) {
                case "key" -> {
                    attributes.put("attr.type", "string");
                    declaredName = attributes.computeIfAbsent(
                            "attr.name",
                            unused -> attributes.containsKey("yfiles.type")
                                    ? "graphics"
                                    : attributes.getOrDefault("id", ""));
                    declaredFor = attributes.getOrDefault("for", "all");
                    attributes.put("for", declaredFor);
                }
                case "attributes" -> declaredFor = attributes.getOrDefault("class", "all");
                case "attribute" -> {
                    attributes.put("type", "string");
                    declaredName = Objects.requireNonNullElse(attributes.get("title"), "");
                }
                case "default" -> {
                    keepDefault(in.getElementText());
                    return;
                }
                case "hyperedge" -> throw new XMLStreamException("hyperedges are not read", in.getLocation());
                default -> {}
            }
            out.writeStartElement(element);
            for (Map.Entry<String, String> attribute : attributes.entrySet()) {
                out.writeAttribute(attribute.getKey(), attribute.getValue());
            }
            // GraphML's importer drops the direction of a single edge, so it becomes the attribute that GEXF has for
            // it.
            if (element.equals("graphml")) {
                out.writeEmptyElement("key");
                out.writeAttribute("id", DIRECTION_KEY);
                out.writeAttribute("for", "edge");
                out.writeAttribute("attr.name", "type");
            } else if (element.equals("edge") && attributes.containsKey("directed")) {
                out.writeStartElement("data");
                out.writeAttribute("key", DIRECTION_KEY);
                out.writeCharacters(attributes.get("directed").equals("true") ? "directed" : "undirected");
                out.writeEndElement();
            }
        }

        private void keepDefault(String value) {
            if (declaredFor.equals("node") || declaredFor.equals("all")) {
                nodeDefaults.put(declaredName, value);
            }
            if (declaredFor.equals("edge") || declaredFor.equals("all")) {
                edgeDefaults.put(declaredName, value);
            }
        }
    }
}
