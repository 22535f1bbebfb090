/** Decides whether a window is a change, and explains it. May use {@code contrast}. */
package org.graphshift.detect;
