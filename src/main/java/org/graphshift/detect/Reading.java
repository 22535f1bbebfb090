package org.graphshift.detect;

/**
 * What is kept of a past window. Nobody writes to the arrays.
 *
 * @param time its start, in local milliseconds
 * @param levels per channel, the value of its {@link Finding.Level}; NaN if it had none
 * @param sizes per channel, its departure in units of sampling noise; NaN if it had none
 * @param featureSet see {@link Shape#featureSet}
 * @param spreads see {@link Shape#spreads}
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Reading(
        long time, int nodes, int edges, Role role, float[] levels, float[] sizes, int featureSet, float[] spreads) {

    /** A window's part in an alert. */
    enum Role {
        ORDINARY,
        /** It raised one, which has not been seen to stay. */
        RAISED,
        /** It was part of a change that lasted. */
        CHANGED
    }

    double level(Channel channel) {
        return of(levels, channel);
    }

    double size(Channel channel) {
        return of(sizes, channel);
    }

    Reading as(Role otherRole) {
        return new Reading(time, nodes, edges, otherRole, levels, sizes, featureSet, spreads);
    }

    Reading at(long otherTime) {
        return new Reading(otherTime, nodes, edges, role, levels, sizes, featureSet, spreads);
    }

    @SuppressWarnings("EnumOrdinal") // Channels are only ever appended; a name per value would triple the state.
    private static double of(float[] values, Channel channel) {
        return channel.ordinal() < values.length ? values[channel.ordinal()] : Double.NaN;
    }
}
