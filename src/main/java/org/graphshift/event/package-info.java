/** Edge events and node attributes: what they are, and how one record is parsed and checked. Uses no other package. */
package org.graphshift.event;
