package org.graphshift.monitor;

import org.graphshift.feature.FeatureTable;
import org.graphshift.window.Window;

/** A window with contacts that may yet serve as a background, with its features as they were last computed. */
public record PastWindow(Window window, FeatureTable table) {}
