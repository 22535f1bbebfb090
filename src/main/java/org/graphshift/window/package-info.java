/** Which window an instant falls in, and the events of each window. May use {@code event}. */
package org.graphshift.window;
