package org.graphshift.cli;

import java.util.List;
import org.graphshift.event.BadInputException;
import org.graphshift.ledger.AlertRecord;
import org.graphshift.ledger.Board;
import org.graphshift.ledger.Order;
import org.graphshift.ledger.Topic;
import org.graphshift.stream.Monitors;
import org.graphshift.stream.TopicReader;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        description = "Record that someone has looked into an alert.",
        footer = "%nExample:%n  graphshift acknowledge 4f1c09a27be3d856 --note 'sports day'")
final class AcknowledgeCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "ALERT", description = "The alert's id.")
    private String id;

    @Option(names = "--note", paramLabel = "TEXT", description = "What was found, or done.")
    private String note = "";

    @Mixin
    private ClusterOptions kafka;

    @Override
    public void run() {
        Board board = new Board();
        try (Monitors monitors = new Monitors(kafka.cluster());
                TopicReader alerts = new TopicReader(monitors.cluster(), List.of(Topic.ALERTS), board::accept)) {
            alerts.catchUp();
            AlertRecord alert = board.alert(id);
            if (alert == null) {
                throw new BadInputException("there is no alert with the id '" + id + "'");
            }
            monitors.order(Order.acknowledge(alert.network(), id, note));
            alerts.catchUp();
            if (alert.equals(board.alert(id))) {
                throw new BadInputException("the alert is older than the retention, and can no longer be changed");
            }
            spec.commandLine()
                    .getOut()
                    .println(Text.printable("Acknowledged: " + alert.alert().summary()));
        }
    }
}
