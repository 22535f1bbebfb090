/**
 * The pure step from a state and a snapshot to the next state and a report. Knows no Kafka or clock, and forks its
 * work into the pool of its caller. May use {@code study}.
 */
package org.graphshift.monitor;
