package org.graphshift.notify;

import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.time.Instant;
import java.util.Base64;
import java.util.Map;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.graphshift.event.BadInputException;
import org.graphshift.monitor.Json;

/** Any HTTP service, with requests signed as Standard Webhooks 1.0 lays down, so that its libraries can verify them. */
public final class Webhook extends Receiver {
    private static final String ALGORITHM = "HmacSHA256";
    private static final int MIN_KEY_BYTES = 24;

    private record Event(String type, Instant timestamp, Notice data) {}

    private final Endpoint endpoint;
    private final SecretKeySpec key;

    public Webhook(String url, String secret) {
        this.endpoint = new Endpoint(url, null);
        this.key = new SecretKeySpec(decode(secret), ALGORITHM);
    }

    @Override
    void send(Notice notice, Instant now) throws Undelivered {
        byte[] body = Json.bytes(new Event("alert." + notice.stage(), notice.raisedAt(), notice));
        String timestamp = String.valueOf(now.getEpochSecond());
        endpoint.send(
                "POST",
                "",
                body,
                Map.of(
                        "webhook-id",
                        notice.messageId(),
                        "webhook-timestamp",
                        timestamp,
                        "webhook-signature",
                        "v1," + sign(notice.messageId() + "." + timestamp + ".", body)));
    }

    private String sign(String prefix, byte[] body) {
        try {
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(key);
            mac.update(prefix.getBytes(StandardCharsets.UTF_8));
            return Base64.getEncoder().encodeToString(mac.doFinal(body));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("every Java has " + ALGORITHM, e);
        }
    }

    private static byte[] decode(String secret) {
        String expected = "its secret must be " + MIN_KEY_BYTES
                + " or more bytes in Base64, such as 'openssl rand -base64 32' prints, with or without whsec_ in front";
        try {
            byte[] key = Base64.getDecoder().decode(secret.replaceFirst("^whsec_", ""));
            if (key.length < MIN_KEY_BYTES) {
                throw new BadInputException(expected);
            }
            return key;
        } catch (IllegalArgumentException e) {
            throw new BadInputException(expected);
        }
    }
}
