package org.graphshift.stream;

import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.graphshift.event.Assignment;
import org.graphshift.event.BadInputException;
import org.graphshift.event.EventBatch;
import org.graphshift.event.NodeUpdate;
import org.graphshift.ledger.Order;
import org.jspecify.annotations.Nullable;

/**
 * Replaces node ids with keyed hashes (HMAC-SHA-256). A pseudonym ends in a check made with the same key, and is left
 * as it is, so ids that {@code send} replaced and ids that the monitor replaces agree.
 */
public final class Pseudonyms {
    /** Leaves ids as they are. */
    public static final Pseudonyms NONE = new Pseudonyms(null);

    private static final String ALGORITHM = "HmacSHA256";
    private static final int MIN_KEY_CHARS = 16;
    private static final int HASH_DIGITS = 24;
    private static final int CHECK_DIGITS = 8;

    private final @Nullable SecretKeySpec key;

    private Pseudonyms(@Nullable SecretKeySpec key) {
        this.key = key;
    }

    public static Pseudonyms keyed(String secret) {
        if (secret.length() < MIN_KEY_CHARS) {
            throw new BadInputException("the pseudonym key must have at least " + MIN_KEY_CHARS + " characters");
        }
        return new Pseudonyms(new SecretKeySpec(secret.getBytes(StandardCharsets.UTF_8), ALGORITHM));
    }

    /** Tells keys apart without giving them away; null if there is no key. */
    public @Nullable String keyId() {
        return key == null ? null : digest(mac(), "key", CHECK_DIGITS);
    }

    public String of(String node) {
        return key == null ? node : of(mac(), node);
    }

    NodeUpdate of(NodeUpdate update) {
        Map<String, String> attributes = new HashMap<>(update.attributes());
        attributes.computeIfPresent(Assignment.WORN_BY, (name, person) -> person.isEmpty() ? person : of(person));
        return new NodeUpdate(update.network(), of(update.node()), update.validFromMillis(), attributes);
    }

    Order of(Order order) {
        return order.action() != Order.Action.ERASE_NODE || order.subject() == null
                ? order
                : new Order(order.id(), order.action(), order.network(), of(order.subject()), null);
    }

    EventBatch of(EventBatch batch) {
        if (key == null) {
            return batch;
        }
        Mac mac = mac();
        return batch.renamed(batch.nodes().stream().map(node -> of(mac, node)).toList());
    }

    private static String of(Mac mac, String node) {
        if (node.length() == HASH_DIGITS + CHECK_DIGITS && node.equals(checked(mac, node.substring(0, HASH_DIGITS)))) {
            return node;
        }
        return checked(mac, digest(mac, "node:" + node, HASH_DIGITS));
    }

    private static String checked(Mac mac, String hash) {
        return hash + digest(mac, "check:" + hash, CHECK_DIGITS);
    }

    private static String digest(Mac mac, String text, int digits) {
        return HexFormat.of().formatHex(mac.doFinal(text.getBytes(StandardCharsets.UTF_8)), 0, digits / 2);
    }

    private Mac mac() {
        try {
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(key);
            return mac;
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("every Java platform has " + ALGORITHM, e);
        }
    }
}
