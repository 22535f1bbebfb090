package org.graphshift.cli;

import java.net.URI;
import java.util.Objects;
import org.graphshift.notify.Links;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that say where the links in notifications and dashboards lead. */
final class LinkOptions {
    @Option(
            names = "--public-url",
            paramLabel = "URL",
            converter = BaseUrl.class,
            description = "Where people's browsers reach the page, for links. Default: where it listens.")
    private @Nullable String page;

    @Option(
            names = "--dashboards-url",
            paramLabel = "URL",
            converter = BaseUrl.class,
            description = "Where people's browsers reach Grafana. Notifications then link to the network's dashboard.")
    private @Nullable String grafana;

    Links links(String pageUnlessGiven) {
        return new Links(Objects.requireNonNullElse(page, pageUnlessGiven), grafana);
    }

    /** A password would be sent to every receiver, and a query would end up in the middle of each link. */
    static final class BaseUrl implements ITypeConverter<String> {
        @Override
        public String convert(String text) {
            if (!text.matches("https?://[^@?#/][^@?#]*")) {
                throw new TypeConversionException(
                        "expected a URL such as https://graphshift.example.org, with no password, query or fragment");
            }
            return URI.create(text).toASCIIString();
        }
    }
}
