package org.graphshift.detect;

/**
 * What one channel makes of a window.
 *
 * @param score on the scale of the window's score, which is the highest of these
 * @param deviation how many of its usual spreads the channel lies above its usual level; negative if below
 * @param learning whether it has too few like windows to raise an alert
 */
public record Evidence(
        String channel, double score, double deviation, double observed, double usual, boolean learning) {}
