/** Random networks, and simulated contact streams with the truth about what changes in them. May use {@code graph}. */
package org.graphshift.model;
