package org.graphshift.benchmark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** What a whole process cost, start-up included. */
record Timed(double wallSeconds, double cpuSeconds, long peakMegabytes) {
    private static final Duration SAMPLE = Duration.ofMillis(5);
    private static final Duration LIMIT = Duration.ofMinutes(20);

    static List<String> graphshift(Object... args) {
        return command(List.of("bin/graphshift"), args);
    }

    static List<String> command(List<String> start, Object... args) {
        return Stream.concat(start.stream(), Arrays.stream(args).map(String::valueOf))
                .toList();
    }

    /** Runs a command to its end. */
    static Timed run(List<String> command) throws IOException, InterruptedException {
        return until(List.of(command), () -> false, SAMPLE);
    }

    /** Runs commands together until they end or their work is done, and adds up their processor time. */
    static Timed until(List<List<String>> commands, BooleanSupplier done, Duration every)
            throws IOException, InterruptedException {
        long startNanos = System.nanoTime();
        Process[] processes = new Process[commands.size()];
        long[] cpuMillis = new long[processes.length];
        long peak = 0;
        try {
            for (int i = 0; i < processes.length; i++) {
                processes[i] = new ProcessBuilder(commands.get(i))
                        .redirectOutput(Redirect.DISCARD)
                        .redirectError(Redirect.DISCARD)
                        .start();
            }
            boolean finished = false;
            while (!finished && processes[0].isAlive()) {
                Thread.sleep(every.toMillis());
                finished = done.getAsBoolean();
                peak = Math.max(peak, peakMegabytes(processes[0]));
                // A process that has ended no longer tells its time, so the last sample stands.
                Arrays.setAll(
                        cpuMillis,
                        i -> processes[i]
                                .info()
                                .totalCpuDuration()
                                .map(Duration::toMillis)
                                .orElse(cpuMillis[i]));
                if (System.nanoTime() - startNanos > LIMIT.toNanos()) {
                    throw new IllegalStateException("too slow: " + commands);
                }
            }
            if (!finished && processes[0].exitValue() != 0) {
                throw new IllegalStateException("failed: " + String.join(" ", commands.get(0)));
            }
            return new Timed(
                    (System.nanoTime() - startNanos) / 1e9,
                    Arrays.stream(cpuMillis).sum() / 1e3,
                    peak);
        } finally {
            Arrays.stream(processes)
                    .filter(process -> process != null)
                    .forEach(process -> process.destroyForcibly().onExit().join());
        }
    }

    /** The most memory that a process has held so far; 0 once it has ended, and on other systems than Linux. */
    private static long peakMegabytes(Process process) {
        try (Stream<String> status = Files.lines(Path.of("/proc", String.valueOf(process.pid()), "status"))) {
            return status.filter(line -> line.startsWith("VmHWM:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024)
                    .sum();
        } catch (IOException | UncheckedIOException e) {
            return 0;
        }
    }

    /** Prints this time, and how many times as long a peer took. */
    void print(String work, String peerName, Timed peer) {
        System.out.printf(Locale.ROOT, "%-56s %6.2f s %6.1f cpu %5d MB", work, wallSeconds, cpuSeconds, peakMegabytes);
        if (peer != null) {
            System.out.printf(
                    Locale.ROOT,
                    " | %-14s %6.2f s %6.1f cpu %5d MB | %5.2fx wall %5.2fx cpu",
                    peerName,
                    peer.wallSeconds,
                    peer.cpuSeconds,
                    peer.peakMegabytes,
                    peer.wallSeconds / wallSeconds,
                    peer.cpuSeconds / cpuSeconds);
        }
        System.out.println();
    }
}
