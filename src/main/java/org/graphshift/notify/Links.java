package org.graphshift.notify;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Where people's browsers find things. Both addresses are without a slash at the end.
 *
 * @param page the product's own
 * @param grafana a Grafana that has the dashboards
 */
public record Links(String page, @Nullable String grafana) {
    public Links {
        page = page.replaceAll("/+$", "");
        grafana = grafana == null ? null : grafana.replaceAll("/+$", "");
    }

    String window(String network, Instant start) {
        return page + "/#/networks/" + encoded(network) + "/windows/" + start;
    }

    @Nullable
    String dashboard(String network) {
        return grafana == null ? null : grafana + "/d/graphshift-network?var-network=" + encoded(network);
    }

    static String encoded(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
    }
}
