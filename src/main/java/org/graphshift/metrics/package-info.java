/** Prometheus metrics, derived from what is published. May use {@code ledger}. */
package org.graphshift.metrics;
