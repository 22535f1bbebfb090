/**
 * Decides whether a window is a change, and explains it. A {@code Memory} of who meets whom gives an {@code
 * Expectation}; each {@code Channel} measures one way of departing from it; the {@code History} of like windows says
 * how rare that is; and the {@code Detector} raises one alert per change. May use {@code contrast}.
 */
package org.graphshift.detect;
