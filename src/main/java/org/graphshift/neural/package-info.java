/**
 * Float matrices, dense layers and Adam, in plain Java that the JIT vectorises. Results are the same with any
 * number of threads. Uses no other package.
 */
package org.graphshift.neural;
