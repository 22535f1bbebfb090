package org.graphshift.model;

import java.util.List;

/**
 * The truth about one change in a simulated school.
 *
 * @param day counted from 0
 * @param people those whom an explanation should name; empty if the change concerns everyone
 */
public record PlantedChange(int day, Kind kind, List<String> people) {

    /** What happens. All but a gathering stay. */
    public enum Kind {
        /** Two classes are taught in one room. */
        MERGE,
        /** Pupils from all over the school meet each other, for one day. */
        GATHERING,
        /** A few people start to meet many others, all over the school. */
        HUBS,
        /** The largest room is divided in two. */
        SPLIT,
        /** Some pupils move to other rooms. */
        REGROUP,
        /** Rooms are kept apart, or, if they were, mix again. */
        COHORTING
    }
}
