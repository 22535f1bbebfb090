package org.graphshift.stream;

import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.security.UnrecoverableKeyException;
import java.security.cert.CertPathBuilderException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.kafka.clients.CommonClientConfigs;
import org.apache.kafka.common.errors.AuthenticationException;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.GroupAuthorizationException;
import org.apache.kafka.common.errors.SslAuthenticationException;
import org.apache.kafka.common.errors.TimeoutException;
import org.apache.kafka.common.errors.TransactionalIdAuthorizationException;

/** Puts the failure of a Kafka client in one line that names its cause, and the setting or permission to look at. */
final class Diagnosis {
    private final Cluster cluster;

    /** The error and its causes, outermost first. */
    private final List<Throwable> chain;

    Diagnosis(Cluster cluster, Throwable error) {
        this.cluster = cluster;
        this.chain =
                Stream.iterate(error, Objects::nonNull, Throwable::getCause).toList();
    }

    boolean involves(Class<? extends Throwable> kind) {
        return chain.stream().anyMatch(kind::isInstance);
    }

    String line() {
        String kafka = "Kafka at " + cluster.bootstrapServers();
        Throwable root = chain.get(chain.size() - 1);
        String innermost = message(root);
        if (involves(SslAuthenticationException.class)) {
            return "the TLS handshake with " + kafka + " failed: "
                    + (involves(CertPathBuilderException.class)
                            ? "its certificate is not trusted; put the authority that signed it in ssl.truststore.location"
                            : innermost);
        }
        for (Throwable cause : chain) {
            String message = message(cause);
            if (cause instanceof AuthenticationException) {
                return kafka + " refused the login: " + message;
            } else if (cause instanceof AuthorizationException) {
                return "a permission is missing: " + message.replaceFirst("\\.$", "") + "; it takes " + needed(cause);
            } else if (message.matches("Failed to load (PEM )?SSL keystore .*")) {
                return message + ": " + whyUnreadable(innermost);
            }
        }
        if (innermost.contains("entry in the JAAS configuration")) {
            return "security.protocol asks for SASL, but sasl.jaas.config is not set";
        } else if (innermost.contains("JAAS config")) {
            // What Kafka quotes may be a piece of the password.
            return "sasl.jaas.config is malformed: " + innermost.replaceAll(" '.*'", "");
        } else if (root instanceof TimeoutException) {
            return "no answer from " + kafka + "; check that it is running, and that security.protocol="
                    + cluster.properties()
                            .getOrDefault(
                                    CommonClientConfigs.SECURITY_PROTOCOL_CONFIG,
                                    CommonClientConfigs.DEFAULT_SECURITY_PROTOCOL)
                    + " matches its listener";
        }
        return innermost;
    }

    private String needed(Throwable refusal) {
        String own = " that start with '" + cluster.prefix() + "'";
        if (refusal instanceof GroupAuthorizationException) {
            return "Read on the groups" + own;
        }
        return refusal instanceof TransactionalIdAuthorizationException
                ? "Write on the transactional ids" + own
                : "Create, Read, Write and Delete on the topics" + own + ", and Read on your own";
    }

    private String whyUnreadable(String otherwise) {
        if (involves(NoSuchFileException.class)) {
            return "there is no such file";
        } else if (involves(AccessDeniedException.class)) {
            return "no permission to read it";
        }
        return involves(UnrecoverableKeyException.class) ? "its password is wrong" : otherwise;
    }

    private static String message(Throwable error) {
        return Objects.requireNonNullElse(error.getMessage(), error.getClass().getSimpleName());
    }
}
