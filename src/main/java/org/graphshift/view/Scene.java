package org.graphshift.view;

import java.util.List;

/**
 * Everything that the page draws of two contrasted networks.
 *
 * @param frames the target and the background
 * @param communities of each; the target's in both if they have the same people
 * @param samePeople whether an id means the same person in both
 * @param sampleStep one node in this many is shown, besides those that stand out or are in the alert
 * @param alphas the stops of the slider, ascending; the plane's is among them
 */
public record Scene(
        List<Term> features,
        List<Frame> frames,
        List<Blocks> communities,
        boolean samePeople,
        int sampleStep,
        List<Double> alphas,
        Plane plane) {}
