package org.graphshift.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.graphshift.event.BadInputException;
import org.graphshift.ledger.Board;
import org.graphshift.ledger.LedgerSettings;
import org.graphshift.ledger.Publication;
import org.graphshift.ledger.Topic;
import org.graphshift.metrics.Metrics;
import org.graphshift.monitor.Json;
import org.graphshift.monitor.WindowReport;
import org.graphshift.notify.Links;
import org.graphshift.notify.Notifier;
import org.graphshift.stream.Cluster;
import org.graphshift.stream.DiskReports;
import org.graphshift.stream.Inputs;
import org.graphshift.stream.InsightArchive;
import org.graphshift.stream.InsightWorker;
import org.graphshift.stream.MonitorService;
import org.graphshift.stream.OrderDesk;
import org.graphshift.stream.Preflight;
import org.graphshift.stream.TopicArchive;
import org.graphshift.stream.TopicReader;
import org.graphshift.stream.Topics;
import org.graphshift.web.Backend;
import org.graphshift.web.WebServer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Wires up one instance of the monitor, for {@code run} and {@code demo}, and prints a line for each new report. */
final class Service {
    private static final Logger LOG = LoggerFactory.getLogger(Service.class);

    private final Lifetime lifetime;
    private final DataFolder folder;
    private final NameCheck names;
    private final PrintWriter out;
    private final Board board;
    private final TopicReader reader;
    private final MonitorService monitor;
    private final WebServer web;
    private boolean caughtUp;

    Service(
            Lifetime lifetime,
            DataFolder folder,
            Cluster cluster,
            Inputs inputs,
            LedgerSettings settings,
            InsightChoice wanted,
            HttpOptions http,
            NotifyOptions notify,
            PrintWriter out) {
        this.lifetime = lifetime;
        this.out = out;
        this.folder = folder;
        Topics.require(cluster, inputs.topics(), Text::suggestion);
        List<String> created = Topics.createMissing(cluster);
        board = new Board(lifetime.own(new DiskReports(folder.state().resolve("reports"))));
        names = new NameCheck(settings.networks());
        List<Topic> followed = new ArrayList<>(List.of(Topic.NETWORKS, Topic.SHIFTS, Topic.ALERTS));
        if (names.needed()) {
            followed.add(Topic.NODES);
        }
        reader = lifetime.own(new TopicReader(cluster, followed, this::take));
        reader.catchUp();
        caughtUp = true;
        List<String> conflicts = board.networks().stream()
                .map(status -> settings.conflict(status.network(), status.layout()))
                .filter(Objects::nonNull)
                .toList();
        if (!conflicts.isEmpty()) {
            throw new BadInputException(String.join("\n", conflicts));
        }
        Preflight.check(cluster, inputs, !board.networks().isEmpty(), created);
        board.networks().forEach(status -> checkNames(status.network()));
        monitor = lifetime.own(
                new MonitorService(cluster, inputs, settings, folder.state(), folder.instanceId(), lifetime::fail));
        Metrics metrics = lifetime.own(new Metrics(board, monitor, notify.within()));
        TopicArchive snapshots = lifetime.own(new TopicArchive(cluster));
        InsightArchive insights = lifetime.own(new InsightArchive(cluster, snapshots, wanted));
        Backend backend = new Backend(
                board,
                snapshots,
                insights::of,
                settings.networks(),
                monitor,
                metrics::scrape,
                new OrderDesk(cluster)::submit);
        web = lifetime.own(new WebServer(http.access(), http.port(), backend));
        lifetime.own(monitor.bindTo(metrics.registry()));
        Links links = notify.links(web.url());
        metrics.linkTo(links.page());
        lifetime.own(new Notifier(cluster, notify.routes(), links, notify.within(), metrics.registry()));
        lifetime.own(new InsightWorker(cluster, insights, wanted.any(), metrics.registry()));
        monitor.start();
    }

    String url() {
        return web.url();
    }

    /** Follows the output topics until the process is told to stop, and runs something once the instance is ready. */
    void serve(Runnable onReady) {
        while (lifetime.goesOn() && !monitor.ready()) {
            poll();
        }
        if (lifetime.goesOn()) {
            onReady.run();
        }
        while (lifetime.goesOn()) {
            poll();
        }
    }

    private void poll() {
        reader.poll();
        folder.checkPresent();
    }

    private void take(Publication publication) {
        byte[] json = publication.json();
        if (publication.topic() == Topic.NODES) {
            if (json != null) {
                names.add(json);
            }
        } else if (board.accept(publication) && caughtUp && publication.topic() == Topic.SHIFTS && json != null) {
            WindowReport report = Json.read(json, WindowReport.class);
            out.println(ReportText.line(report));
            out.flush();
            checkNames(report.network());
        }
    }

    private void checkNames(String network) {
        String mistake = names.once(network);
        if (mistake != null) {
            LOG.warn("{}", Text.printable("In network '" + network + "', " + mistake));
        }
    }
}
