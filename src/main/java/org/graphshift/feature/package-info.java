/** DeepGL: learns formulas over the base features, and evaluates them on any graph. May use {@code measure}. */
package org.graphshift.feature;
