package org.graphshift.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import org.graphshift.event.BadInputException;
import org.graphshift.event.ServiceException;
import org.graphshift.io.EventSpool;
import org.graphshift.ledger.Board;
import org.graphshift.ledger.Layout;
import org.graphshift.ledger.NetworkStatus;
import org.graphshift.ledger.Upload;
import org.graphshift.stream.Cluster;
import org.graphshift.stream.Monitors;
import org.graphshift.stream.Pseudonyms;
import org.graphshift.stream.Topics;
import org.graphshift.stream.Uploader;
import org.graphshift.window.Windowing;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        description = "Publish the events in files, and close those of their windows that lie in the past. A file that"
                + " is sent again, or after an interruption, counts once.",
        footer = "%nExample:%n  graphshift send contacts.csv --network ward-7 --nodes staff.csv")
final class SendCommand implements Runnable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final int PROGRESS_STEP = 10_000;

    @Spec
    private CommandSpec spec;

    @Mixin
    private EventInputOptions input;

    @Option(
            names = "--zone",
            paramLabel = "ZONE",
            description = "The zone of times that have no offset. Default: that of the monitor's windows.")
    private @Nullable ZoneId zone;

    @Option(names = "--late", description = "Send events that are too late to count, for 'recompute' to take in.")
    private boolean late;

    @Option(names = "--no-wait", description = "Return once Kafka has the events, without waiting for the reports.")
    private boolean noWait;

    @Mixin
    private ClusterOptions kafka;

    @Mixin
    private PseudonymOption pseudonyms;

    @Override
    public void run() {
        PrintWriter err = spec.commandLine().getErr();
        Pseudonyms key = pseudonyms.pseudonyms();
        if (input.dryRun()) {
            input.readWhole(Objects.requireNonNullElse(zone, ZoneOffset.UTC), err)
                    .close();
            return;
        }
        try (Monitors monitors = connect(err);
                EventSpool spool = read(monitors.board(), err);
                Progress progress = new Progress(err, "Sending")) {
            List<Uploader> uploads = spool.networks().stream()
                    .map(network -> new Uploader(
                            network,
                            sink -> spool.windows(network).forEach(window -> spool.forEachBatch(network, window, sink)),
                            key))
                    .toList();
            uploads.forEach(upload -> check(upload, monitors.board(), key));
            long rejectedBefore = rejected(uploads, monitors.board());
            for (Uploader upload : uploads) {
                send(upload, spool, monitors, progress);
            }
            progress.show("Waiting for the reports");
            if (!noWait
                    && !uploads.stream()
                            .allMatch(upload ->
                                    monitors.await(upload.network(), status -> settled(upload, status), PATIENCE))) {
                progress.around(() -> err.println("The monitor has not reported on them yet; it will once it "
                        + (monitors.instances() == 0 ? "runs." : "has caught up. See 'graphshift status'.")));
            }
            if (rejected(uploads, monitors.board()) > rejectedBefore && !late) {
                throw new ServiceException(
                        "the monitor rejected "
                                + Text.count(rejected(uploads, monitors.board()) - rejectedBefore, "event")
                                + " of these; its rejected topic says why. If they came too late, 'graphshift recompute' takes them in.");
            }
        }
    }

    /** Reads times as the monitor's windows have them, so that a date falls in the day of that name. */
    private EventSpool read(Board board, PrintWriter err) {
        Layout layout = board.layoutOf(input.network());
        Windowing windowing = layout == null ? Windowing.UTC_DAYS : layout.windowing();
        return input.readWhole(Objects.requireNonNullElse(zone, windowing.zone()), windowing.dayStart(), err);
    }

    /** Without a broker nothing can be sent, but a mistake in the files is still worth hearing of first. */
    private Monitors connect(PrintWriter err) {
        try {
            Cluster cluster = kafka.cluster();
            Topics.createMissing(cluster);
            return new Monitors(cluster);
        } catch (ServiceException e) {
            input.readWhole(Objects.requireNonNullElse(zone, ZoneOffset.UTC), err)
                    .close();
            throw e;
        }
    }

    private void check(Uploader upload, Board board, Pseudonyms key) {
        Layout layout = board.layoutOf(upload.network());
        if (layout != null && key.keyId() != null && !key.keyId().equals(layout.pseudonymKeyId())) {
            throw new BadInputException("the monitor does not use this pseudonym key for network '" + upload.network()
                    + "'. Nothing was sent.");
        }
        if (!late) {
            upload.checkInTime(board.status(upload.network()));
        }
    }

    private void send(Uploader upload, EventSpool spool, Monitors monitors, Progress progress) {
        long from = upload.received(monitors.board().status(upload.network()));
        upload.send(monitors.cluster(), spool.nodeUpdates(upload.network()), from, sent -> {
            if (sent % PROGRESS_STEP == 0) {
                progress.show("Sent " + Text.count(sent) + " of " + Text.count(upload.total(), "event"));
            }
        });
        String network = "network '" + upload.network() + "'";
        String outcome = from > 0 && from == upload.total()
                ? "These " + Text.count(from, "event") + " were already sent to " + network
                        + ", so they were not sent again."
                : "Sent " + Text.count(upload.total() - from, "event") + " to " + network + "."
                        + (from == 0 ? "" : " The first " + Text.count(from) + " had arrived from an earlier attempt.");
        progress.around(() -> spec.commandLine().getOut().println(Text.printable(outcome)));
        spec.commandLine().getOut().flush();
    }

    private static long rejected(List<Uploader> uploads, Board board) {
        return uploads.stream()
                .map(upload -> upload.progress(board.status(upload.network())))
                .mapToLong(progress -> progress == null ? 0 : progress.rejected())
                .sum();
    }

    /** Whether the monitor has all of an upload, and has reported all that it can so far. */
    private static boolean settled(Uploader upload, @Nullable NetworkStatus status) {
        Upload progress = upload.progress(status);
        return upload.total() == 0
                || (status != null
                        && progress != null
                        && progress.finished()
                        && !status.waitingFor().passing());
    }
}
