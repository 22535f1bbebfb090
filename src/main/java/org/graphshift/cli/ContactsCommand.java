package org.graphshift.cli;

import java.io.PrintWriter;
import java.time.LocalDate;
import java.util.stream.Collectors;
import org.graphshift.event.BadInputException;
import org.graphshift.event.Names;
import org.graphshift.graph.ContactTrace;
import org.graphshift.io.EventSpool;
import org.graphshift.ledger.NetworkStatus;
import org.graphshift.monitor.Json;
import org.graphshift.monitor.NetworkSettings;
import org.graphshift.stream.Monitors;
import org.graphshift.stream.TopicArchive;
import org.graphshift.window.Window;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        description =
                "List whom a person met, and for how long: in files or, with none given, in the monitor's closed windows.",
        footer = "%nExample:%n  graphshift contacts --person p17 --from 2024-02-05 --to 2024-02-07 --min-minutes 15")
final class ContactsCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Option(names = "--person", required = true, paramLabel = "ID", description = "Whose contacts to list.")
    private String person;

    @Option(names = "--from", paramLabel = "DATE", description = "The first day, such as 2024-02-05.")
    private @Nullable LocalDate from;

    @Option(names = "--to", paramLabel = "DATE", description = "The last day.")
    private @Nullable LocalDate to;

    @Option(names = "--min-minutes", paramLabel = "N", description = "Leave out those met for less in all. Default: 0.")
    private double leastMinutes;

    @Mixin
    private FormatOption output;

    @Mixin
    private EventInputOptions input;

    @Mixin
    private MonitorOptions options;

    @Mixin
    private ClusterOptions kafka;

    @Mixin
    private PseudonymOption pseudonyms;

    @Override
    public void run() {
        PrintWriter out = spec.commandLine().getOut();
        ContactTrace.Result result = input.given() ? fromFiles() : fromMonitor();
        if (result.from() == null) {
            throw new BadInputException("no window of the network touches those dates");
        }
        if (!result.seen()) {
            throw new BadInputException("'" + person + "' has no recorded contact from " + result.from() + " until "
                    + result.until() + "; check the id and the dates"
                    + (input.given() ? "" : ", and give the monitor's --pseudonym-key if it has one"));
        }
        if (output.format != FormatOption.Format.TEXT) {
            out.println(Json.text(result));
            return;
        }
        out.println(Text.printable(
                "Recorded contacts of " + person + " from " + result.from() + " until " + result.until()));
        Table table = new Table("Contact", "Group", ">Minutes", ">Windows", "First", "Last");
        result.nodes()
                .forEach(contact -> table.row(
                        contact.node(),
                        contact.attributes().entrySet().stream()
                                .map(each -> each.getKey() + " " + each.getValue())
                                .collect(Collectors.joining(", ")),
                        Text.number(contact.minutes()),
                        Text.count(contact.windows()),
                        contact.firstWindow().toLocalDate().toString(),
                        contact.lastWindow().toLocalDate().toString()));
        table.print(out);
        if (result.belowMinimum() > 0) {
            out.println("and " + Text.count(result.belowMinimum()) + " more for under " + Text.number(leastMinutes)
                    + " minutes.");
        }
    }

    private ContactTrace.Result fromFiles() {
        NetworkSettings settings = options.settings();
        try (EventSpool spool = input.read(
                network -> settings.of(network).windowing(),
                settings.shared().windowing().zone(),
                spec.commandLine().getErr())) {
            if (spool.networks().size() != 1) {
                throw new BadInputException("the files must hold one network, not "
                        + spool.networks().size());
            }
            String network = spool.networks().first();
            ContactTrace trace =
                    new ContactTrace(Names.composed(person), from, to, leastMinutes, spool.windowing(network));
            Backtest backtest = new Backtest(spool, network, settings.of(network));
            backtest.windows().stream()
                    .filter(trace::wants)
                    .forEach(window ->
                            trace.add(window, backtest.snapshot(window).news().timed()));
            return trace.result();
        }
    }

    private ContactTrace.Result fromMonitor() {
        try (Monitors monitors = new Monitors(kafka.cluster());
                TopicArchive archive = new TopicArchive(monitors.cluster())) {
            NetworkStatus status = monitors.board().status(input.network());
            if (status == null) {
                throw monitors.unknown(input.network());
            }
            ContactTrace trace = new ContactTrace(
                    pseudonyms.pseudonyms().of(Names.composed(person)),
                    from,
                    to,
                    leastMinutes,
                    status.layout().windowing());
            if (status.openWindow() != null
                    && trace.wants(new Window(status.openWindow().toInstant().toEpochMilli(), Long.MAX_VALUE))) {
                spec.commandLine()
                        .getErr()
                        .println("Contacts from " + status.openWindow()
                                + " on may be missing: that window has not closed yet.");
            }
            return archive.trace(status, trace);
        }
    }
}
