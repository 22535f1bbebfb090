/** Reads users' files as they come, and writes exports. May use {@code event}, {@code window} and {@code graph}. */
package org.graphshift.io;
