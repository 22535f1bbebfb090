/**
 * DANRL-CA: a vector for each node from its links, attributes and community, and the protocols that measure such
 * vectors. Start at {@link org.graphshift.embed.DanrlCa}. May use {@code measure} and {@code neural}.
 */
package org.graphshift.embed;
