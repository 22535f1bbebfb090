/** The Kafka side: topology, topics, producers, readers and the embedded broker. May use {@code ledger}. */
package org.graphshift.stream;
