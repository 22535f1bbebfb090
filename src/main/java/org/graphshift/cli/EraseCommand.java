package org.graphshift.cli;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.graphshift.event.BadInputException;
import org.graphshift.event.Names;
import org.graphshift.ledger.NetworkStatus;
import org.graphshift.ledger.Order;
import org.graphshift.stream.Erasure;
import org.graphshift.stream.Monitors;
import org.graphshift.stream.Pseudonyms;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        description = "Erase one person, or a whole network, from the monitor's state and topics. It cannot be undone.",
        footer = "%nExample:%n  graphshift erase ward-7 --person p17")
final class EraseCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "NETWORK", description = "The network's name.")
    private String network;

    @Option(
            names = "--person",
            paramLabel = "ID",
            description = "Erase this node, and recompute the history without it.")
    private @Nullable String person;

    @Option(names = "--everything", description = "Erase the whole network.")
    private boolean everything;

    @Mixin
    private ClusterOptions kafka;

    @Mixin
    private PseudonymOption pseudonyms;

    @Override
    public void run() {
        if (everything == (person != null)) {
            throw new BadInputException("say what to erase: either --person ID or --everything");
        }
        Pseudonyms key = pseudonyms.pseudonyms();
        String person = this.person == null ? null : Names.composed(this.person);
        try (Monitors monitors = new Monitors(kafka.cluster());
                Progress progress = new Progress(spec.commandLine().getErr(), "Erasing")) {
            NetworkStatus status = monitors.board().status(network);
            if (person != null
                    && status != null
                    && !Objects.equals(key.keyId(), status.layout().pseudonymKeyId())) {
                throw new BadInputException(
                        "erasing a person takes the same --pseudonym-key as the monitor has, if any");
            }
            if (status != null) {
                monitors.order(
                        person == null
                                ? Order.of(Order.Action.ERASE_NETWORK, network, null)
                                : Order.of(Order.Action.ERASE_NODE, network, key.of(person)));
            }
            Set<String> names = person == null ? Set.of() : Set.copyOf(List.of(person, key.of(person)));
            int removed = new Erasure(monitors, network, names).sweep();
            if (status == null && removed == 0) {
                throw monitors.unknown(network);
            }
            NetworkStatus after = monitors.board().status(network);
            if (person != null && removed == 0 && after != null && after.erased() == 0) {
                throw new BadInputException(
                        "network '" + network + "' holds nothing of '" + person + "'; check the id");
            }
            progress.around(() -> spec.commandLine()
                    .getOut()
                    .println(Text.printable("Erased " + (everything ? "" : "the person from ") + "network '" + network
                            + "'. Kafka drops the last copies when it"
                            + " next compacts the topics, within about a day.")));
        }
    }
}
