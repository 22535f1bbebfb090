package org.graphshift.cli;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awaitility.core.ConditionFactory;
import org.graphshift.monitor.Json;

/** A command such as {@code run} in a process of its own, which can be stopped or killed. */
public final class Running implements AutoCloseable {
    private static final Pattern URL = Pattern.compile("http://127\\.0\\.0\\.1:\\d+");
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    private final Process process;
    private final Path log;

    /** Starts the command. Its output goes to a file in the folder. */
    public Running(Path folder, Object... args) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx400m",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Djava.io.tmpdir=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        Arrays.stream(args).map(String::valueOf).forEach(command::add);
        try {
            log = Files.createTempFile(folder, "output", ".log");
            process = new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Waits for a condition for longer than any healthy run needs, even on a busy machine. */
    public static ConditionFactory eventually() {
        return await().atMost(Duration.ofMinutes(3))
                .pollInterval(Duration.ofMillis(300))
                .pollInSameThread();
    }

    /** Waits until it says where it listens, which it does once it is ready. */
    public Running awaitReady() {
        eventually().until(() -> URL.matcher(output()).find() || !process.isAlive());
        url();
        return this;
    }

    /** Without a slash at the end. */
    public String url() {
        Matcher url = URL.matcher(output());
        if (!url.find()) {
            throw new AssertionError("not ready:\n" + output());
        }
        return url.group();
    }

    /** Standard output and standard error so far. */
    public String output() {
        try {
            return Files.readString(log);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public HttpResponse<String> get(String path) {
        return HTTP.sendAsync(
                        HttpRequest.newBuilder(URI.create(url() + path)).build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }

    public JsonNode json(String path) {
        return Json.read(get(path).body().getBytes(StandardCharsets.UTF_8), JsonNode.class);
    }

    /** The sum of the metric samples whose line starts with a prefix. */
    public double metric(String prefix) {
        return get("/metrics")
                .body()
                .lines()
                .filter(line -> line.startsWith(prefix))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
                .sum();
    }

    /** Sends SIGTERM, and returns the exit code. */
    public int stop() {
        process.destroy();
        return exitCode();
    }

    public int exitCode() {
        eventually().until(() -> !process.isAlive());
        return process.exitValue();
    }

    /** Sends SIGKILL. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
