/** Small programs on the public API. The tests run them, and the manual shows them. */
package org.graphshift.examples;
