/** What the service keeps of each network, and when its windows close or are revised. May use {@code monitor}; knows no Kafka. */
package org.graphshift.ledger;
