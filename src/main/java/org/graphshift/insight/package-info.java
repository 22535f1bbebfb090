/**
 * What a window suggests beyond what it records: missed contacts, missing groups, similar people, and how its
 * communities drift. It builds on {@code embed}, and knows no Kafka, clock or thread.
 */
package org.graphshift.insight;
