/** The contrast of two graphs' features, by exchangeable learners: loadings, embedding and quality. May use {@code feature}. */
package org.graphshift.contrast;
