/** The HTTP server. May use {@code view}. */
package org.graphshift.web;
