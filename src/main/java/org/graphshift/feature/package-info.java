/** DeepGL and GraphSAGE: features learned on one graph that apply to any. May use {@code measure} and {@code neural}. */
package org.graphshift.feature;
