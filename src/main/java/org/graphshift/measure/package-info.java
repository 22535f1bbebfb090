/** Base features of a graph's nodes: degrees, cores and centralities. May use {@code graph}. */
package org.graphshift.measure;
