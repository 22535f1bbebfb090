/**
 * The page and the data that it shows, for the web server and the report file alike. May use {@code ledger}, and knows
 * no HTTP.
 */
package org.graphshift.view;
