package org.graphshift.event;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The records of the nodes topic: {@code {"network", "node", "validFrom", "attributes"}}, keyed by the first three. */
public final class NodeUpdateJson {
    private static final JsonFields IDENTITY = new JsonFields(List.of("network", "node", "validFrom"), false);

    private NodeUpdateJson() {}

    /** Reads a value, or throws a {@link BadInputException} that quotes none of it. */
    public static NodeUpdate parse(byte[] value) {
        NodeUpdate identity = parseKey(value);
        try (JsonParser parser = JsonFields.JSON.createParser(value)) {
            parser.nextToken();
            for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                if (parser.nextToken() == JsonToken.START_OBJECT && name.equals("attributes")) {
                    return new NodeUpdate(
                            identity.network(), identity.node(), identity.validFromMillis(), attributes(parser));
                }
                parser.skipChildren();
            }
        } catch (IOException e) {
            throw JsonFields.malformed(e);
        }
        throw new BadInputException("the record has no object named attributes");
    }

    /** Reads a key as an update without attributes, which is what a tombstone leaves. */
    public static NodeUpdate parseKey(byte[] key) {
        @Nullable String[] cells = IDENTITY.read(key);
        String node = cells[1];
        String validFrom = cells[2];
        if (node == null) {
            throw new BadInputException("the node is missing");
        }
        long from = validFrom == null ? NodeUpdate.ALWAYS : new TimeParser(TimeFormat.ofEdgesTopic()).parse(validFrom);
        return new NodeUpdate(
                Names.composed(Objects.requireNonNullElse(cells[0], EdgeEvent.DEFAULT_NETWORK)),
                Names.composed(node),
                from,
                Map.of());
    }

    public static byte[] write(NodeUpdate update) {
        return EventJson.object(json -> {
            writeIdentity(update, json);
            json.writeObjectFieldStart("attributes");
            for (Map.Entry<String, String> attribute : update.attributes().entrySet()) {
                json.writeStringField(attribute.getKey(), attribute.getValue());
            }
            json.writeEndObject();
        });
    }

    /** The key by which the topic is compacted. */
    public static String key(NodeUpdate update) {
        return new String(EventJson.object(json -> writeIdentity(update, json)), StandardCharsets.UTF_8);
    }

    private static void writeIdentity(NodeUpdate update, JsonGenerator json) throws IOException {
        json.writeStringField("network", update.network());
        json.writeStringField("node", update.node());
        if (update.validFromMillis() != NodeUpdate.ALWAYS) {
            json.writeStringField(
                    "validFrom", Instant.ofEpochMilli(update.validFromMillis()).toString());
        }
    }

    private static Map<String, String> attributes(JsonParser parser) throws IOException {
        Map<String, String> attributes = new HashMap<>();
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            if (parser.nextToken().isStructStart()) {
                throw new BadInputException("an attribute is not a number, a boolean, text or null");
            }
            attributes.put(
                    Names.composed(name), Names.composed(Objects.requireNonNullElse(JsonFields.text(parser), "")));
        }
        return attributes;
    }
}
