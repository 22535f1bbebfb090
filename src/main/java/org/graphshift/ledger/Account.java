package org.graphshift.ledger;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import org.graphshift.event.Assignment;
import org.graphshift.event.StoredFormat;

/** The stored head of one network's ledger. Times are in milliseconds since the epoch. */
@JsonAutoDetect(fieldVisibility = Visibility.ANY)
final class Account {
    static final StoredFormat<Account> FORMAT = new StoredFormat<>(Account.class, 1);

    /** A time before all others. */
    static final long NEVER = Long.MIN_VALUE / 2;

    Layout layout;
    Tally tally = Tally.ZERO;
    Effort effort = Effort.NONE;

    /** On the wall clock. */
    long lastArrival = NEVER;

    /** The monitor's latest state follows the window that ends here. */
    long head = NEVER;

    /** The window ends at which a state is stored, {@code head} among them. */
    final TreeSet<Long> checkpoints = new TreeSet<>();

    /** Windows from here on are published when they are stepped; earlier ones are only replayed. */
    long publishFrom = NEVER;

    /** Earlier events are too late. */
    long acceptFrom = NEVER;

    /** Events before this have passed their retention, so their windows can never be reported again. */
    long expiredBefore = NEVER;

    /** The windows up to here had been reported when a recomputation began. */
    long recomputedUntil = NEVER;

    /** Counts recomputations. Stored events belong to a generation, and a rebuild moves them to the next. */
    int generation;

    /** The oldest generation that may still have stored events. A rebuild is under way if it is not the current one. */
    int oldestGeneration;

    /** The nodes whose events the rebuild drops. */
    final TreeSet<String> erasing = new TreeSet<>();

    /** The badges whose events it drops, for the time that an erased person wore them. */
    final List<Assignment> erasingWorn = new ArrayList<>();

    /** By a window's end, the last arrival in any window up to it, as the rebuild found them; one entry for each day. */
    final TreeMap<Long, Long> arrivals = new TreeMap<>();

    /** The revision of a window's first report: above those of any reports that were taken back. */
    int firstRevision;

    /** The time of each group's latest event, as far as {@link Attendance} has seen. */
    Map<String, Long> groupLastEvents = Map.of();

    /** What the latest report said. */
    boolean learning = true;

    /** How many events and node updates the last erasure removed. */
    long erased;

    /** The ids of the last few orders taken up. */
    List<String> orders = List.of();

    @JsonCreator
    Account(@JsonProperty("layout") Layout layout) {
        this.layout = layout;
    }

    boolean rebuilding() {
        return oldestGeneration < generation;
    }
}
