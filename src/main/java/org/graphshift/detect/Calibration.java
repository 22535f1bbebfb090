package org.graphshift.detect;

import java.util.Arrays;
import java.util.List;
import org.graphshift.detect.Finding.Departure;
import org.graphshift.detect.Finding.Level;
import org.graphshift.detect.Reading.Role;
import org.graphshift.detect.Rhythm.Peers;

/** What one channel has shown in the windows that bear on the present one, and so how rare a departure is. */
final class Calibration {
    private static final double LEAST_SPREAD = 0.82;
    private static final int LEVEL_WINDOWS = 9;

    /** Where an expectation is always off by much, that error itself is taken to vary by this share. */
    private static final double BIAS_SPREAD = 0.25;

    /** A spread up to this may be sampling noise alone. */
    private static final double SAMPLING_SPREAD = 1.25;

    private static final int SETTLED = 12;
    private static final int WINDOWS_TO_LEARN = 8;
    private static final int WINDOWS_FOR_SILENCE = 3;

    /** Windows are held back from the spread only as far as leaves it this many. */
    private static final int ENOUGH = 16;

    /** From how many deviations a departure that has been seen before excuses another, and one of how many times its size. */
    private static final double NOTABLE = 2;

    private static final double LEEWAY = 1.3;

    /** Windows this far out show that the channel has heavy tails. */
    private static final double WILD = 3.5;

    /** A departure that this share of like windows, and at least three, have matched is no rarer than that share. */
    private static final double COMMON = 0.08;

    private final Channel channel;
    private final Peers peers;
    private final Spread spread;
    private final double[] fleeting;
    private final boolean learning;

    /** A silence is plain enough to be judged after fewer windows. */
    Calibration(Channel channel, Peers peers, boolean silent) {
        this.channel = channel;
        this.peers = peers;
        double[] ordinary = sizes(peers.like(), Role.ORDINARY);
        int heldBack = Math.max(0, Math.min(Drift.HELD_BACK, ordinary.length - ENOUGH));
        double[] settled = Arrays.copyOfRange(ordinary, heldBack, ordinary.length);
        double bias = channel.twoSided() && settled.length > 0 ? Math.abs(Spread.median(settled)) : 0;
        Spread calm = Spread.of(settled, Math.max(LEAST_SPREAD, BIAS_SPREAD * bias));
        fleeting = Arrays.stream(sizes(peers.like(), Role.ORDINARY, Role.RAISED))
                .map(calm::deviation)
                .toArray();
        long wild = Arrays.stream(fleeting).filter(each -> outward(each) > WILD).count();
        spread = calm.withFreedomAtMost(wild == 0 ? Double.POSITIVE_INFINITY : 8 + fleeting.length / (1.5 * wild));
        learning = !peers.known() || ordinary.length < (silent ? WINDOWS_FOR_SILENCE : WINDOWS_TO_LEARN);
    }

    Spread spread() {
        return spread;
    }

    /**
     * What a deviation is worth when it is added to those of other windows. Spread beyond sampling noise comes from
     * the network's own moods, which tend to last.
     */
    double towardsDrift(double deviation) {
        double moods = Math.max(0, 1 - Math.pow(SAMPLING_SPREAD / spread.scale(), 2));
        return spread.normalScore(deviation) / Math.sqrt(1 + 2 * moods);
    }

    boolean learning() {
        return learning;
    }

    /** How far a level is from what the memory expects or, failing that, from the last like windows. */
    Departure departure(Level level) {
        double centre = level.scale().value(level.expected());
        double unit = level.noise();
        boolean remembered = !Double.isNaN(centre);
        if (!remembered) {
            double[] past = peers.level().stream()
                    .mapToDouble(reading -> reading.level(channel))
                    .filter(value -> !Double.isNaN(value))
                    .limit(LEVEL_WINDOWS)
                    .toArray();
            centre = Spread.median(past);
            // A median of k values has about 1.5 / k of their variance.
            unit = (channel.isVolume() ? Volume.noise(centre) : unit) * Math.sqrt(1 + 1.5 / past.length);
        }
        double size = (level.value() - centre) / unit;
        // The memory knows nothing of rhythm, so like windows say by how much it is usually off.
        double usual = level.scale().quantity(remembered ? centre + unit * spread.centre() : centre);
        double gain = remembered ? Math.pow(size - spread.centre(), 2) / 2 : 0;
        return new Departure(
                size, gain, level.observed(), usual, () -> level.description().apply(usual));
    }

    /**
     * What is left of a departure from the memory, if that was restarted lately. The old memory's usual error may or
     * may not carry over, so anything between it and none is expected.
     */
    double beyondRestart(double size) {
        double deviation = spread.deviation(size);
        if (peers.level().size() >= SETTLED) {
            return deviation;
        }
        return size * deviation < 0 ? 0 : lesser(deviation, size / spread.scale());
    }

    /** What is left of a deviation once those that come round each week or each day are allowed for. */
    double beyondRhythm(double deviation) {
        return peers.repeats().stream()
                .mapToDouble(repeats -> beyond(deviation, recurring(repeats)))
                .reduce(deviation, Calibration::lesser);
    }

    /** What is left once the last like windows are allowed for. By this the baseline catches up with anything. */
    double beyondLatest(double deviation) {
        return peers.like().size() < 3
                ? deviation
                : beyond(deviation, recurring(peers.like().subList(0, 3)));
    }

    /** The chance of a deviation at least as far out as {@code news}, which is what is left of the whole one. */
    double chance(double news, double whole) {
        double tail = (channel.twoSided() ? 2 : 1) * spread.tail(outward(news));
        long matches = Arrays.stream(fleeting).filter(each -> each / whole >= 1).count();
        return matches >= Math.max(3, COMMON * fleeting.length)
                ? Math.max(tail, (double) matches / fleeting.length)
                : tail;
    }

    /** What is left of a deviation once one that has been seen before, or NaN, is allowed for. */
    static double beyond(double deviation, double seen) {
        if (!(Math.abs(seen) >= NOTABLE) || seen * deviation < 0) {
            return deviation;
        }
        return Math.signum(deviation) * Math.max(0, Math.abs(deviation) - LEEWAY * Math.abs(seen));
    }

    static double lesser(double a, double b) {
        return Math.abs(b) < Math.abs(a) ? b : a;
    }

    private double outward(double deviation) {
        return channel.twoSided() ? Math.abs(deviation) : deviation;
    }

    /** The deviation that most of a few windows reached. */
    private double recurring(List<Reading> readings) {
        double[] seen = Arrays.stream(sizes(readings, Role.values()))
                .map(spread::deviation)
                .toArray();
        return seen.length == 2 ? lesser(seen[0], seen[1]) : Spread.median(seen);
    }

    private double[] sizes(List<Reading> readings, Role... roles) {
        List<Role> wanted = List.of(roles);
        double[] sizes = new double[readings.size()];
        int count = 0;
        for (Reading reading : readings) {
            if (wanted.contains(reading.role()) && !Double.isNaN(reading.size(channel))) {
                sizes[count++] = reading.size(channel);
            }
        }
        return Arrays.copyOf(sizes, count);
    }
}
