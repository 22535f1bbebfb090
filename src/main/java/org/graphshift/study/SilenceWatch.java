package org.graphshift.study;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.graphshift.detect.Alert;
import org.graphshift.detect.AlertKind;
import org.graphshift.detect.AlertStatus;
import org.graphshift.detect.AlertUpdate;
import org.graphshift.detect.Severity;
import org.graphshift.detect.Words;

/**
 * Raises one alert when a group or the network goes silent for hours, and follows it until they are back.
 *
 * @param episodes who had a gap on which of the last days, apart from those with an open alert
 */
record SilenceWatch(List<Open> open, List<Episode> episodes) {
    static final SilenceWatch CLEAR = new SilenceWatch(List.of(), List.of());

    private static final int DAYS_REMEMBERED = 14;
    private static final int MOST_GROUPS = 5;

    /** An alert takes twice the least gap. */
    private static final double ALERT_LENGTH = 2;

    /** A group that has had gaps on so many days keeps irregular hours, and so does a network with more. */
    private static final int IRREGULAR_DAYS = 2;

    private static final int IRREGULAR_NETWORK_DAYS = 6;

    /** An alert whose groups are not all back. */
    record Open(String id, long localStart, List<Awaited> awaited) {}

    /** A group, with some share of all people, is back once it is observed for so many hours in a window. */
    record Awaited(GroupKey who, double hours, double share) {}

    record Episode(GroupKey who, long day) {}

    /** Whether gaps are so common here that a partial window is an ordinary one. */
    boolean irregular() {
        return episodes.stream().map(Episode::day).distinct().count() >= IRREGULAR_NETWORK_DAYS;
    }

    /** The share of people in the largest group that went silent two to seven days ago, and was not back before. */
    double shareAway(StudiedWindow studied) {
        return open.stream()
                .filter(alert -> {
                    long age = studied.localStart() - alert.localStart;
                    return age >= 2 * Periods.DAY && age <= Periods.WEEK;
                })
                .flatMap(alert -> alert.awaited.stream())
                .mapToDouble(Awaited::share)
                .max()
                .orElse(0);
    }

    /** Takes in a window. While another alert on missing data is open, none is raised. */
    Outcome<SilenceWatch> step(StudiedWindow studied, boolean mayRaise) {
        Observed observed = studied.observed();
        long today = Math.floorDiv(studied.localStart(), Periods.DAY);
        List<Silence> news =
                observed.gaps().stream().filter(gap -> !awaits(gap.who())).toList();
        List<AlertUpdate> updates = new ArrayList<>();
        List<Open> still = new ArrayList<>();
        for (Open alert : open) {
            if (alert.awaited.stream().allMatch(awaited -> isBack(awaited, observed))) {
                updates.add(new AlertUpdate(alert.id, AlertStatus.PASSED));
            } else if (studied.localStart() - alert.localStart >= DAYS_REMEMBERED * Periods.DAY) {
                updates.add(new AlertUpdate(alert.id, AlertStatus.STAYED));
            } else {
                still.add(alert);
            }
        }
        List<Silence> alarming = news.stream()
                .filter(gap -> mayRaise && isAlarming(gap, observed, today))
                .toList();
        Alert alert = alarming.isEmpty() ? null : alert(studied, alarming);
        if (alert != null) {
            still.add(new Open(
                    alert.id(),
                    studied.localStart(),
                    alarming.stream().map(gap -> awaited(gap, observed)).toList()));
        }
        List<Episode> recent = Stream.concat(episodes.stream(), news.stream().map(gap -> new Episode(gap.who(), today)))
                .filter(episode -> today - episode.day <= DAYS_REMEMBERED)
                .distinct()
                .toList();
        return new Outcome<>(new SilenceWatch(List.copyOf(still), recent), alert, updates);
    }

    private boolean awaits(GroupKey who) {
        return open.stream().flatMap(alert -> alert.awaited.stream()).anyMatch(awaited -> awaited.who.equals(who));
    }

    /**
     * Until a weekday has been seen, a short day may be usual on it. Only a group that is mostly in sight, and drops
     * out while the others go on as ever, is then worth an alert.
     */
    private boolean isAlarming(Silence gap, Observed observed, long today) {
        long days = episodes.stream()
                .filter(episode -> episode.who.equals(gap.who()) && episode.day < today)
                .count();
        boolean plain = !gap.who().isEveryone() && gap.usualPeople() >= gap.members() / 2.0;
        return gap.lasts(ALERT_LENGTH)
                && days < IRREGULAR_DAYS
                && (observed.usual().knowsWeekday() || plain);
    }

    private static Awaited awaited(Silence gap, Observed observed) {
        double missed = observed.periods().hours(gap.untilPeriod() - gap.fromPeriod());
        double usual = observed.usualHours(gap.who());
        return new Awaited(
                gap.who(),
                usual - Math.min(usual, missed) / 2,
                gap.members() / Math.max(1.0, observed.usual().people(GroupKey.EVERYONE)));
    }

    private static boolean isBack(Awaited awaited, Observed observed) {
        return observed.hours(awaited.who) >= awaited.hours
                && observed.gaps().stream().noneMatch(gap -> gap.who().equals(awaited.who));
    }

    private static Alert alert(StudiedWindow studied, List<Silence> gaps) {
        Observed observed = studied.observed();
        GroupKey first = gaps.get(0).who();
        AlertKind kind = first.isEveryone() ? AlertKind.SILENCE : AlertKind.GROUP_SILENCE;
        long groups = gaps.stream().map(Silence::who).distinct().count();
        String subject = first.isEveryone()
                ? "records are missing"
                : (groups == 1 ? "a group" : groups + " groups") + " went silent";
        return new Alert(
                studied.alertId(kind),
                kind.label(),
                first.isEveryone() ? Severity.CRITICAL : Severity.WARNING,
                Words.sentence(subject + ", so sensors may be down, or people away: "
                        + Silence.words(gaps, observed.periods())),
                "coverage",
                "hours for which " + first.words() + " was observed",
                observed.hours(first),
                observed.usualHours(first),
                1,
                List.of(),
                gaps.stream()
                        .filter(gap -> !gap.who().isEveryone())
                        .map(gap -> new Alert.GroupShare(
                                gap.who().attribute(), gap.who().group(), gap.members(), gap.members()))
                        .distinct()
                        .limit(MOST_GROUPS)
                        .toList(),
                List.of());
    }
}
