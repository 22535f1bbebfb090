/** The experiments of the i-cNRL paper, with its figures to set ours beside. May use {@code io}, {@code model} and {@code monitor}. */
package org.graphshift.paper;
