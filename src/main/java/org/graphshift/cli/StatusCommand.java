package org.graphshift.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.graphshift.ledger.Board;
import org.graphshift.ledger.NetworkStatus;
import org.graphshift.ledger.Tally;
import org.graphshift.ledger.Today;
import org.graphshift.monitor.Json;
import org.graphshift.stream.Monitors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(description = "Show each network's open window, why it has not closed, and what became of the events.")
final class StatusCommand implements Runnable {
    private record Status(int instances, long lag, Tally unattributed, List<NetworkStatus> networks) {}

    @Spec
    private CommandSpec spec;

    @Mixin
    private ClusterOptions kafka;

    @Mixin
    private FormatOption output;

    @Override
    public void run() {
        PrintWriter out = spec.commandLine().getOut();
        Status status;
        try (Monitors monitors = new Monitors(kafka.cluster())) {
            Board board = monitors.board();
            status = new Status(
                    monitors.instances(), monitors.lag(), board.unattributed(), List.copyOf(board.networks()));
        }
        if (output.format != FormatOption.Format.TEXT) {
            out.println(Json.text(status));
            return;
        }
        out.println(Text.count(status.instances, "instance") + " running. Lag: " + Text.count(status.lag, "record")
                + " not read yet.");
        if (status.instances == 0 && !status.networks.isEmpty()) {
            out.println("What follows is how things stood when the last instance stopped.");
        }
        if (!status.unattributed.equals(Tally.ZERO)) {
            out.println("Records without a network: " + events(status.unattributed));
        }
        if (status.networks.isEmpty()) {
            out.println(
                    status.unattributed.rejectedEvents() > 0
                            ? "No networks yet, as no event could be read. The monitor's log and the rejected topic say why."
                            : "No networks yet. Send events with 'graphshift send FILE'.");
        }
        status.networks.forEach(network -> print(out, network));
    }

    private static void print(PrintWriter out, NetworkStatus status) {
        out.println();
        Table table =
                new Table("Network", status.network() + " (" + status.layout().describe() + ")");
        table.row("Latest event", orNone(status.latestEvent()) + (status.live() ? ", live" : ""));
        table.row(
                "Last arrival",
                status.lastArrival() == null
                        ? "none"
                        : status.layout()
                                .windowing()
                                .local(status.lastArrival().toEpochMilli())
                                .toString());
        table.row("Reported until", orNone(status.reportedUntil()));
        table.row(
                "Open window",
                orNone(status.openWindow())
                        + (status.openWindows() > 1 ? " and " + (status.openWindows() - 1) + " more" : ""));
        table.row(
                "Next report", status.waitingFor().words() + (status.failure() == null ? "" : ": " + status.failure()));
        table.row(
                "Revises from",
                status.acceptsFrom() == null ? "any time" : status.acceptsFrom().toString());
        Today today = status.today();
        if (today != null) {
            String unseen = today.groups().stream()
                    .filter(group -> group.peopleSeen() == 0)
                    .map(group -> group.attribute() + " " + group.group())
                    .collect(Collectors.joining(", "));
            table.row(
                    "Seen so far",
                    Text.count(today.peopleSeen()) + " people since " + today.windowStart()
                            + (unseen.isEmpty() ? "" : "; nobody of " + unseen));
        }
        table.row("Baseline", status.learning() ? "still learning what is usual" : "learned");
        table.row("Events", events(status.events()));
        table.print(out);
    }

    private static String events(Tally tally) {
        String reasons = tally.rejected().entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .map(each -> each.getKey().label() + " " + Text.count(each.getValue()))
                .collect(Collectors.joining(", "));
        return Text.count(tally.counted()) + " counted, " + Text.count(tally.selfLoops(), "self-loop") + ", "
                + Text.count(tally.filtered()) + " filtered, " + Text.count(tally.rejectedEvents()) + " rejected"
                + (reasons.isEmpty() ? "" : " (" + reasons + ")");
    }

    private static String orNone(@Nullable Object value) {
        return value == null ? "none" : value.toString();
    }
}
