/** The pure step from a state and a snapshot to the next state and a report. Knows no Kafka, clock or thread pool. */
package org.graphshift.monitor;
