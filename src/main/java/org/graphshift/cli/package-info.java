/** The commands: their options, the wiring of the other packages, and text for people. Nothing depends on it. */
package org.graphshift.cli;
