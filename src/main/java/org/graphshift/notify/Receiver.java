package org.graphshift.notify;

import java.time.Duration;
import java.time.Instant;
import java.util.Collection;

/** A service that takes notifications. A constructor throws a BadInputException that quotes none of its arguments. */
public abstract class Receiver {
    Receiver() {}

    abstract void send(Notice notice, Instant now) throws Undelivered;

    /** The least time between two notices. */
    Duration pause() {
        return Duration.ZERO;
    }

    /** Takes over from another instance or an earlier run, given the last notice of each alert that it sent. */
    void resume(Collection<Notice> told, Instant now) {}

    /** Called several times a second while no notice waits. Returns whether it sent anything. */
    boolean keepUp(Instant now) throws Undelivered {
        return false;
    }
}
