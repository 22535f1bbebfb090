/** The immutable graph and snapshot, and their builders. May use {@code event} and {@code window}. */
package org.graphshift.graph;
