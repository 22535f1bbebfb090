/**
 * graphshift as a Java library.
 *
 * <ul>
 *   <li>{@link org.graphshift.api.NetworkContrast} finds what sets one JGraphT graph apart from another.
 *   <li>{@link org.graphshift.api.NetworkMonitor} turns contacts into window reports, with no Kafka.
 *   <li>{@link org.graphshift.api.StreamsMonitor} does so inside your own Kafka Streams topology.
 *   <li>{@link org.graphshift.api.NodeMeasure} is a base feature of your own.
 * </ul>
 *
 * <p>The API is this package, the accessors of the two report records that it returns ({@code WindowReport} and {@code
 * ContrastReport}, with the records inside them), and two unchecked exceptions: {@code BadInputException} for input
 * that the caller must correct, and {@code ServiceException} for trouble with Kafka. The accessors are named as the
 * fields of the published JSON. <b>Everything else in graphshift is internal</b>, even where it is declared public, and
 * may change in any release.
 *
 * <p>No argument or result is null unless it is marked so.
 */
package org.graphshift.api;
