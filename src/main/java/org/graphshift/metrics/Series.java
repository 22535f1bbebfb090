package org.graphshift.metrics;

import java.util.List;
import java.util.Locale;

/** The metrics of a network. Each has the label {@code network} before its own, and is a counter if it ends in TOTAL. */
enum Series {
    WINDOW_START_TIMESTAMP_SECONDS("The start of the last closed window"),
    WINDOW_END_TIMESTAMP_SECONDS("The end of the last closed window"),
    WINDOW_EVENTS("Events in the last closed window"),
    WINDOW_NODES("Nodes in the last closed window"),
    WINDOW_EDGES("Edges in the last closed window"),
    WINDOW_CLOSE_CONTACTS("Pairs in close contact in the last closed window"),
    WINDOW_NODE_CONTACT_SECONDS("The time that a node spent in contact in it, on average"),
    WINDOW_OBSERVED_SECONDS("How much of it was observed"),
    WINDOW_PARTIAL("1 if it lacks records that like windows had"),
    WINDOW_SCORE("How surprising the last closed window was"),
    WINDOW_THRESHOLD("The score from which a window raises an alert"),
    WINDOW_LEARNING("1 while too few like windows have been seen to judge the structure"),
    WINDOW_ALERT("1 if the last closed window raised an alert"),
    EVIDENCE_SCORE("One channel's score; the window's is the highest", "channel"),

    CONTRAST_WINDOW_START_TIMESTAMP_SECONDS("The start of the latest window that has a contrast"),
    CONTRAST_ALPHA("The contrast parameter"),
    CONTRAST_DISPERSION_RATIO("The spread of the window over that of its background"),
    CONTRAST_CHANCE_DISPERSION_RATIO("The dispersion ratio that chance yields"),
    CONTRAST_BHATTACHARYYA_DISTANCE("The distance between the window and its background"),
    CONTRAST_KL_DIVERGENCE("The divergence of the window from its background"),
    CONTRAST_LOADING_SHIFT("How far the plane of the contrast turned, from 0 to 1"),
    CONTRAST_USUAL_LOADING_SHIFT("The median of the loading shift in recent like windows"),
    FEATURE_LOADING("A feature's loading on cPC 1, or its correlation under learners without loadings", "feature"),
    FEATURE_SHIFT("How far a feature's loadings moved since the contrast before", "feature"),

    GROUP_NODES("A group's nodes in the latest window with groups", "attribute", "group"),
    GROUP_EDGES("Its edges with another group, or within itself", "attribute", "group", "other"),
    GROUP_CONTACT_SECONDS(
            "The time that one of its nodes spent with that group, on average", "attribute", "group", "other"),
    GROUP_OUTSIDE_RATIO("The share of its edges that lead to other groups", "attribute", "group"),

    ALERTS_TOTAL("Alerts raised, in replayed history too", "kind"),
    ALERTS_OPEN("Alerts not yet known to have stayed or passed"),
    ALERT_ACTIVE("1 for each recent alert that is news and asks for attention", "window", "kind", "severity"),
    ALERT_WINDOW_START_TIMESTAMP_SECONDS(
            "The start of a recent alert's window", "window", "kind", "severity", "status", "summary"),

    NETWORK_LIVE("1 if the latest event arrived soon after it happened"),
    LAST_EVENT_TIMESTAMP_SECONDS("The time of the latest event"),
    TODAY_NODES("Nodes seen so far in the window that is under way"),
    TODAY_GROUP_NODES("A group's nodes seen so far in that window", "attribute", "group"),
    GROUP_LAST_EVENT_TIMESTAMP_SECONDS("The time of a group's latest event", "attribute", "group"),

    EVENTS_RECEIVED_TOTAL("Events read: the sum of those counted, self-loops, filtered and rejected"),
    EVENTS_COUNTED_TOTAL("Events filed under a window"),
    EVENTS_SELF_LOOPS_TOTAL("Events between a node and itself"),
    EVENTS_FILTERED_TOTAL("Events left out by a filter, or as a repeated upload"),
    EVENTS_REJECTED_TOTAL("Events sent to the rejected topic", "reason"),
    UPDATES_REJECTED_TOTAL("Node updates and orders that could not be read"),
    OPEN_WINDOWS("Windows that wait for a report or a revision"),
    WAITING("1 for what the next report waits for", "reason"),
    WINDOW_CLOSE_SECONDS("From the last window's end, or its last event's arrival if later, to its report"),
    ANALYSIS_WINDOWS_TOTAL("Windows analysed, revisions included"),
    ANALYSIS_SECONDS_TOTAL("Time spent on them", "stage");

    private final String help;

    @SuppressWarnings("ImmutableEnumChecker") // Made by List.of.
    private final List<String> labels;

    Series(String help, String... labels) {
        this.help = help;
        this.labels = List.of(labels);
    }

    String metric() {
        return "graphshift_" + name().toLowerCase(Locale.ROOT);
    }

    boolean isCounter() {
        return name().endsWith("_TOTAL");
    }

    String help() {
        return help;
    }

    List<String> labels() {
        return labels;
    }
}
