package org.graphshift.detect;

import java.util.Arrays;
import org.graphshift.detect.Description.Participants;
import org.graphshift.detect.Finding.Level;
import org.graphshift.graph.CloseContacts;
import org.jspecify.annotations.Nullable;

/** Evidence from the {@link TimeSpent}. Most edges are brief, so long contacts can change while the graph does not. */
final class LongContacts {
    private static final int FEWEST_CLOSE = 10;

    /** Contacts last very unequally, so a share of their time is as noisy as one of this many times fewer. */
    private static final double UNEQUAL = 2;

    private LongContacts() {}

    /** The share of contacts that are close. */
    static @Nullable Finding close(ChannelInput input) {
        TimeSpent time = input.now().time();
        if (time == null) {
            return null;
        }
        CloseContacts close = time.close();
        double pairs = input.graph().all().neighbours().length / 2.0;
        double share = close.size() / pairs;
        double[] degrees = Arrays.stream(close.degrees()).asDoubleStream().toArray();
        // The arcsine takes the step from none to one for two deviations; half the cases make up for it.
        return Level.share(
                share,
                pairs / 2,
                usual -> new Description(
                        AlertKind.INTENSITY,
                        (share > usual ? "More" : "Fewer") + " contacts are close ones, of " + minutes(close)
                                + " or more: their share " + Words.movedShare(share, usual),
                        "share of contacts that are close",
                        share > usual
                                ? Participants.leading(
                                        degrees, node -> "close in " + Words.contacts(close.degrees()[node]))
                                : Participants.NOBODY));
    }

    /** The share of close contacts that cross between communities. */
    static @Nullable Finding closeAcross(ChannelInput input) {
        TimeSpent time = input.now().time();
        if (time == null || time.close().size() < FEWEST_CLOSE) {
            return null;
        }
        CloseContacts close = time.close();
        int[] community = input.settled();
        double[] across = new double[community.length];
        int known = 0;
        for (int i = 0; i < close.size(); i++) {
            int a = close.firsts()[i];
            int b = close.others()[i];
            if (Math.min(community[a], community[b]) >= 0) {
                known++;
                across[a] += community[a] == community[b] ? 0 : 1;
                across[b] += community[a] == community[b] ? 0 : 1;
            }
        }
        if (known < FEWEST_CLOSE) {
            return null;
        }
        double share = Arrays.stream(across).sum() / 2 / known;
        return Level.share(
                share,
                known / 2.0,
                usual -> new Description(
                        share > usual ? AlertKind.MIXING : AlertKind.COHORTING,
                        "Of the close contacts, of " + minutes(close) + " or more, the share between groups "
                                + Words.movedShare(share, usual),
                        "share of close contacts that are between groups",
                        share > usual
                                ? Participants.leading(
                                        across,
                                        node -> "close in " + Words.contacts((long) across[node])
                                                + " with other groups")
                                : Participants.NOBODY));
    }

    /** The share of time spent between the named groups that keep apart. It needs no memory, so newcomers count. */
    static @Nullable Finding apart(ChannelInput input) {
        TimeSpent time = input.now().time();
        TimeSpent.Apart apart = time == null ? null : time.apart();
        if (apart == null) {
            return null;
        }
        boolean two = apart.groups().size() == 2;
        String subject =
                "The " + apart.attribute() + " groups" + (two ? " " + String.join(" and ", apart.groups()) : "");
        return Level.share(apart.share(), input.graph().edgeCount() / UNEQUAL, usual -> {
            boolean more = apart.share() > usual;
            return new Description(
                    !more ? AlertKind.COHORTING : two ? AlertKind.MERGE : AlertKind.MIXING,
                    subject + " mix " + (more ? "more" : "less") + ": the share of contact time between them "
                            + Words.movedShare(apart.share(), usual),
                    "share of contact time between the groups",
                    more
                            ? Participants.leading(
                                    apart.minutesAcross(),
                                    node -> Words.number(apart.minutesAcross()[node]) + " minutes with other groups")
                            : Participants.NOBODY);
        });
    }

    private static String minutes(CloseContacts close) {
        return Words.number(close.least().toMillis() / 60_000.0) + " minutes";
    }
}
