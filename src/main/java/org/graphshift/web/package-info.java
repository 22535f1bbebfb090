/** The HTTP server. May use {@code ledger}. */
package org.graphshift.web;
