package org.graphshift.measure;

import com.carrotsearch.hppc.BitMixer;

/** Draws nodes by their ids, so that the same people are drawn in every window and in any order of events. */
public final class NodeLottery {
    private NodeLottery() {}

    /** True for about one id in {@code step}. Those drawn at one step are also drawn at each of its divisors. */
    public static boolean drawn(String node, int seed, int step) {
        return Math.floorMod(BitMixer.mix64(((long) seed << 32) + node.hashCode() + 1), step) == 0;
    }
}
