/**
 * What a contact study needs beside the detector: minutes of exposure, the hours that were observed, a plain account of
 * what differs from the window before, and the user's own limits and excluded dates. The {@code Study} also decides how
 * far the detector's verdict on a window can be trusted. May use {@code detect}.
 */
package org.graphshift.study;
