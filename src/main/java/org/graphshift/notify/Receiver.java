package org.graphshift.notify;

import java.time.Duration;
import java.time.Instant;
import java.util.Collection;

/** A service that takes notifications. Each factory throws a BadInputException that quotes none of its arguments. */
public abstract sealed class Receiver permits Alertmanager, Slack, Webhook, Grafana {

    public static Receiver alertmanager(String url) {
        return new Alertmanager(new Endpoint(url, null));
    }

    public static Receiver slack(String url) {
        return new Slack(new Endpoint(url, null));
    }

    public static Receiver webhook(String url, String secret) {
        return new Webhook(new Endpoint(url, null), secret);
    }

    public static Receiver grafana(String url, String token) {
        return new Grafana(new Endpoint(url, token));
    }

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
