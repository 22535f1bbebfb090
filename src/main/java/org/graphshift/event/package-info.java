/**
 * Edge events and node attributes: what they are, and how one record is parsed, checked and stored. It also has the two
 * exceptions that users see. Uses no other package.
 */
package org.graphshift.event;
