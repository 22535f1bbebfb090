/** Delivers alerts from their topic to Alertmanager, Slack, webhooks and Grafana. May use {@code stream}. */
package org.graphshift.notify;
