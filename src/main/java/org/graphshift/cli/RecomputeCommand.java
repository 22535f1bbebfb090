package org.graphshift.cli;

import org.graphshift.ledger.Order;
import org.graphshift.stream.Monitors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        description = "Report a network's whole stored history again, with the events that came too late, under the"
                + " running monitor's settings. To change the window, zone or direction, use 'run --recompute'.")
final class RecomputeCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "NETWORK", description = "The network's name.")
    private String network;

    @Mixin
    private ClusterOptions kafka;

    @Override
    public void run() {
        try (Monitors monitors = new Monitors(kafka.cluster());
                Progress progress = new Progress(spec.commandLine().getErr(), "Recomputing")) {
            monitors.order(Order.of(Order.Action.RECOMPUTE, network, null));
            progress.around(
                    () -> spec.commandLine().getOut().println(Text.printable("Recomputed network '" + network + "'.")));
        }
    }
}
