package org.graphshift.cli;

import java.nio.file.Path;
import org.graphshift.ledger.LedgerSettings;
import org.graphshift.stream.Cluster;
import org.graphshift.stream.EmbeddedBroker;
import org.graphshift.stream.Inputs;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        description = "Run the monitor on Kafka. With no servers given, it starts a broker of its own on 127.0.0.1.",
        footer = "%nExample:%n  graphshift run --zone Europe/Paris --data-dir /var/lib/graphshift")
final class RunCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Mixin
    private ClusterOptions kafka;

    @Option(
            names = "--data-dir",
            paramLabel = "DIR",
            description = "For local state, and the own broker's topics. Default: .graphshift in your home directory.")
    private Path dataDir = Path.of(System.getProperty("user.home"), ".graphshift");

    @Option(names = "--broker-port", paramLabel = "PORT", description = "For the own broker. Default: 9092.")
    private int brokerPort = 9092;

    @Mixin
    private HttpOptions http;

    @Mixin
    private MonitorOptions options;

    @Mixin
    private LedgerOptions ledger;

    @Mixin
    private TopicInputOptions topics;

    @Mixin
    private PseudonymOption pseudonyms;

    @Mixin
    private NotifyOptions notify;

    @Override
    public void run() {
        LedgerSettings settings = ledger.settings(options.settings(), pseudonyms.pseudonyms());
        Inputs inputs = new Inputs(
                topics.topics(),
                topics.format(settings.networks().shared().windowing().zone()),
                pseudonyms.pseudonyms());
        http.check();
        try (Lifetime lifetime = new Lifetime()) {
            DataFolder folder = lifetime.own(new DataFolder(dataDir));
            Cluster cluster = kafka.given()
                    ? kafka.cluster()
                    : kafka.cluster(lifetime.own(EmbeddedBroker.start(
                                    folder.broker(), HttpOptions.checkPort("--broker-port", brokerPort)))
                            .bootstrapServers());
            Service service = new Service(
                    lifetime,
                    folder,
                    cluster,
                    inputs,
                    settings,
                    options.insights(false),
                    http,
                    notify,
                    spec.commandLine().getOut());
            service.serve(() -> spec.commandLine()
                    .getErr()
                    .println("Ready at " + service.url() + " with Kafka at " + cluster.bootstrapServers()
                            + " and data in " + folder.root()));
        }
    }
}
