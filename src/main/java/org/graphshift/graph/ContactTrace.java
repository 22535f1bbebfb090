package org.graphshift.graph;

import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.graphshift.event.BadInputException;
import org.graphshift.window.Window;
import org.graphshift.window.Windowing;
import org.jspecify.annotations.Nullable;

/** Adds up whom one person met, in either direction, over the windows that touch some dates. */
public final class ContactTrace {
    /**
     * Someone whom the person met.
     *
     * @param attributes as of the last window in which they met
     * @param windows in how many they met
     * @param firstWindow the start of the first of those
     */
    public record Contact(
            String node,
            Map<String, String> attributes,
            double minutes,
            int windows,
            OffsetDateTime firstWindow,
            OffsetDateTime lastWindow) {}

    /**
     * The answer, with the time that it really covers, which is null if no window touches the dates.
     *
     * @param seen whether the person is in any of the windows
     * @param belowMinimum how many more people they met for less than the least minutes
     * @param nodes longest contact first
     */
    public record Result(
            @Nullable OffsetDateTime from,
            @Nullable OffsetDateTime until,
            boolean seen,
            int belowMinimum,
            List<Contact> nodes) {}

    private final String person;
    private final Windowing windowing;
    private final Window asked;
    private final double leastMinutes;
    private final Map<String, Contact> contacts = new HashMap<>();
    private @Nullable Window covered;
    private boolean seen;

    /** Both dates are inclusive, and null for no bound. */
    public ContactTrace(
            String person, @Nullable LocalDate from, @Nullable LocalDate to, double leastMinutes, Windowing windowing) {
        if (from != null && to != null && from.isAfter(to)) {
            throw new BadInputException("the first date, " + from + ", is after the last, " + to);
        }
        if (!(leastMinutes >= 0)) {
            throw new BadInputException("the least minutes must be 0 or more");
        }
        this.person = person;
        this.windowing = windowing;
        this.asked = new Window(
                from == null ? Long.MIN_VALUE : startOf(from, windowing),
                to == null ? Long.MAX_VALUE : startOf(to.plusDays(1), windowing));
        this.leastMinutes = leastMinutes;
    }

    public String person() {
        return person;
    }

    /** Whether a window touches the dates. */
    public boolean wants(Window window) {
        return window.startMillis() < asked.endMillis() && window.endMillis() > asked.startMillis();
    }

    /** Takes in the next window, as a graph weighted by seconds of contact. */
    public void add(Window window, Graph timed) {
        covered = new Window(covered == null ? window.startMillis() : covered.startMillis(), window.endMillis());
        int node = timed.indexOf(person);
        if (node < 0) {
            return;
        }
        seen = true;
        OffsetDateTime start = windowing.local(window.startMillis());
        Adjacency met = timed.all();
        for (int arc = met.offsets()[node]; arc < met.offsets()[node + 1]; arc++) {
            int other = met.neighbours()[arc];
            Contact now = new Contact(
                    timed.nodes().get(other), timed.attributes().of(other), met.weights()[arc] / 60, 1, start, start);
            contacts.merge(
                    now.node,
                    now,
                    (before, unused) -> new Contact(
                            now.node,
                            now.attributes,
                            before.minutes + now.minutes,
                            before.windows + 1,
                            before.firstWindow,
                            start));
        }
    }

    public Result result() {
        // Thirds of a minute do not add up exactly, and nobody at the limit may drop off the list for that.
        List<Contact> listed = contacts.values().stream()
                .filter(contact -> contact.minutes + 1e-9 >= leastMinutes)
                .sorted(Comparator.comparingLong((Contact contact) -> -Math.round(contact.minutes * 60_000))
                        .thenComparing(Contact::node))
                .toList();
        return new Result(
                covered == null ? null : windowing.local(covered.startMillis()),
                covered == null ? null : windowing.local(covered.endMillis()),
                seen,
                contacts.size() - listed.size(),
                listed);
    }

    private static long startOf(LocalDate date, Windowing windowing) {
        return date.atTime(windowing.dayStart())
                .atZone(windowing.zone())
                .toInstant()
                .toEpochMilli();
    }
}
