package org.graphshift.detect;

/** What later windows showed of an earlier alert. */
public record AlertUpdate(String id, AlertStatus status) {}
