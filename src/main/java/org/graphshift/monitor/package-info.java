/**
 * The pure step from a state and a snapshot to the next state and a report. Knows no Kafka or clock, and forks its
 * work into the pool of its caller, or one of its own. May use {@code study}.
 */
package org.graphshift.monitor;
