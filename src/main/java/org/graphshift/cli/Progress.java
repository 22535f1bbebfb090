package org.graphshift.cli;

import java.io.PrintWriter;
import java.util.Timer;
import java.util.TimerTask;

/** A line that shows what long work is doing. It appears after a second, and only in a terminal. */
final class Progress implements AutoCloseable {
    /** The launcher sets this, since Java 17 cannot tell whether standard error is a terminal. */
    private static final boolean TERMINAL = Boolean.getBoolean("graphshift.terminal");

    private static final String CLEAR_LINE = "\r\033[K";

    private final PrintWriter err;
    private final Timer timer = new Timer("progress", true);
    private final long startNanos = System.nanoTime();
    private String doing;
    private boolean shown;
    private boolean closed;

    Progress(PrintWriter err, String doing) {
        this.err = err;
        this.doing = doing;
        if (TERMINAL) {
            TimerTask redraw = new TimerTask() {
                @Override
                public void run() {
                    draw();
                }
            };
            timer.schedule(redraw, 1000, 200);
        }
    }

    synchronized void show(String doing) {
        this.doing = doing;
    }

    /** Runs something that prints, with the line out of its way. */
    synchronized void around(Runnable printing) {
        if (shown) {
            err.print(CLEAR_LINE);
            err.flush();
            shown = false;
        }
        printing.run();
    }

    @Override
    public void close() {
        timer.cancel();
        around(() -> closed = true);
    }

    private synchronized void draw() {
        if (!closed) {
            err.print(CLEAR_LINE + Text.printable(doing) + " (" + (System.nanoTime() - startNanos) / 1_000_000_000
                    + " s)");
            err.flush();
            shown = true;
        }
    }
}
