package org.graphshift.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.Map;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * What an XML graph file says before its graph. JGraphT's importers would follow external entities and pass over
 * GraphML's default values, so this is read first, and a document type, where alone entities are declared, is refused.
 */
record XmlHead(Charset encoding, Map<String, String> nodeDefaults, Map<String, String> edgeDefaults) {
    static XmlHead of(Input input) throws IOException, XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        try (InputStream bytes = input.bytes()) {
            XMLStreamReader xml = factory.createXMLStreamReader(bytes);
            XmlHead head = new XmlHead(Charset.forName(xml.getEncoding()), new HashMap<>(), new HashMap<>());
            String name = null;
            String domain = null;
            while (xml.hasNext()) {
                if (xml.next() == XMLStreamConstants.DTD) {
                    throw input.fault("it has a DOCTYPE, which could pull in other files; remove that declaration");
                }
                String element = xml.isStartElement() ? xml.getLocalName() : "";
                if (element.equals("graph")) {
                    break;
                } else if (element.equals("key")) {
                    name = xml.getAttributeValue(null, "attr.name");
                    domain = xml.getAttributeValue(null, "for");
                } else if (element.equals("default") && name != null && !"graph".equals(domain)) {
                    head.addDefault(String.valueOf(domain), name, xml.getElementText());
                }
            }
            return head;
        }
    }

    private void addDefault(String domain, String name, String value) {
        if (!domain.equals("edge")) {
            nodeDefaults.put(name, value);
        }
        if (!domain.equals("node")) {
            edgeDefaults.put(name, value);
        }
    }
}
