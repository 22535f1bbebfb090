package org.graphshift.event;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * Attributes that a node has from some time on. Attributes that it does not name keep their earlier values.
 *
 * @param validFromMillis since the epoch, inclusive; {@link #ALWAYS} when undated
 * @param attributes values as text, numbers too; the empty text removes an attribute
 */
public record NodeUpdate(String network, String node, long validFromMillis, Map<String, String> attributes) {
    public static final long ALWAYS = Limits.MIN_TIME_MILLIS;

    public NodeUpdate {
        Limits.checkName("network", network);
        Limits.checkName("node", node);
        Limits.checkTime(validFromMillis);
        if (attributes.size() > Limits.MAX_ATTRIBUTES) {
            throw new BadInputException(
                    "the node has " + attributes.size() + " attributes; the limit is " + Limits.MAX_ATTRIBUTES);
        }
        attributes.forEach((name, value) -> {
            Limits.checkName("attribute name", name);
            if (!value.isEmpty()) {
                Limits.checkName("value of " + name, value);
            }
        });
        Assignment.check(node, validFromMillis, attributes);
        attributes = Collections.unmodifiableMap(new TreeMap<>(attributes));
    }
}
