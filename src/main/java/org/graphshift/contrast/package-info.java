/** Contrastive PCA of two graphs' features: loadings, embedding and quality. May use {@code feature}. */
package org.graphshift.contrast;
