package org.graphshift.cli;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.graphshift.event.ServiceException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The parts of a long-running command, closed in reverse order when it fails or the process is told to stop. */
final class Lifetime implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Lifetime.class);
    private static final Duration MAX_STOP = Duration.ofSeconds(20);

    private final Deque<AutoCloseable> parts = new ArrayDeque<>();
    private final CountDownLatch closed = new CountDownLatch(1);
    private volatile boolean stopping;
    private volatile @Nullable RuntimeException failure;

    Lifetime() {
        Runtime.getRuntime().addShutdownHook(new Thread(this::onSignal, "graphshift-stop"));
    }

    <T extends AutoCloseable> T own(T part) {
        parts.push(part);
        return part;
    }

    /** Ends the command with an error, from any thread. The first is taken to be the cause of any others. */
    synchronized void fail(RuntimeException error) {
        if (failure == null) {
            failure = error;
        }
    }

    /** False once the process has been told to stop. Throws if a part has failed. */
    boolean goesOn() {
        RuntimeException error = failure;
        if (error != null) {
            throw error;
        }
        return !stopping;
    }

    @Override
    public void close() {
        while (!parts.isEmpty()) {
            try {
                parts.pop().close();
            } catch (ServiceException e) {
                LOG.warn("A part did not stop cleanly: {}", e.getMessage());
            } catch (Exception e) {
                LOG.warn("A part did not stop cleanly", e);
            }
        }
        closed.countDown();
    }

    private void onSignal() {
        if (closed.getCount() == 0) {
            return;
        }
        stopping = true;
        try {
            // A stop that was asked for is a success, which the JVM would report as 128 plus the signal.
            if (closed.await(MAX_STOP.toSeconds(), TimeUnit.SECONDS)) {
                Runtime.getRuntime().halt(failure == null ? 0 : 1);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
