package org.graphshift.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.graphshift.ledger.LedgerSettings;
import org.graphshift.ledger.Topic;
import org.graphshift.model.Reel;
import org.graphshift.model.School;
import org.graphshift.monitor.MonitorSettings;
import org.graphshift.monitor.NetworkSettings;
import org.graphshift.stream.Cluster;
import org.graphshift.stream.EmbeddedBroker;
import org.graphshift.stream.Inputs;
import org.graphshift.stream.Pseudonyms;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(description = "Watch a simulated school in which things change, on a throw-away broker.")
final class DemoCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Option(names = "--broker-port", paramLabel = "PORT", description = "For the broker. Default: any free port.")
    private int brokerPort;

    @Mixin
    private HttpOptions http;

    @Mixin
    private MonitorOptions options;

    @Mixin
    private NotifyOptions notify;

    @Override
    public void run() {
        PrintWriter err = spec.commandLine().getErr();
        LedgerSettings settings = new LedgerOptions().settings(withTimeLapse(), Pseudonyms.NONE);
        http.check();
        // Made-up alerts must not reach the people whom a configuration file or the environment names.
        notify.keepOnly(name -> spec.commandLine().getParseResult().hasMatchedOption("--" + name));
        err.println("Starting a broker and the monitor...");
        try (Lifetime lifetime = new Lifetime()) {
            Path scratch = Files.createTempDirectory("graphshift-demo");
            lifetime.own(() -> PathUtils.deleteDirectory(scratch));
            DataFolder folder = lifetime.own(new DataFolder(scratch));
            EmbeddedBroker broker = lifetime.own(
                    EmbeddedBroker.start(folder.broker(), HttpOptions.checkPort("--broker-port", brokerPort)));
            Cluster cluster = new Cluster(broker.bootstrapServers(), Topic.DEFAULT_PREFIX, Map.of());
            Service service = new Service(
                    lifetime,
                    folder,
                    cluster,
                    Inputs.DEFAULT,
                    settings,
                    options.insights(true),
                    http,
                    notify,
                    spec.commandLine().getOut());
            lifetime.own(new DemoFeed(
                    cluster, settings.networks().shared().windowing().zone(), lifetime::fail));
            service.serve(() -> err.println("Replaying " + DemoFeed.DAYS
                    + " days of a school, beside a time-lapse with a day every minute. See " + service.url()
                    + " (Kafka is at " + cluster.bootstrapServers()
                    + "). Ctrl-C stops the demo and deletes its data."));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private NetworkSettings withTimeLapse() {
        NetworkSettings given = options.settings();
        MonitorSettings minutes = MonitorSettings.DEFAULT.withWindowing(Reel.MINUTES);
        return new NetworkSettings(given.of(School.NETWORK), Map.of(Reel.TIME_LAPSE, minutes));
    }
}
