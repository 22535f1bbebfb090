package org.graphshift;

import static org.graphshift.cli.Running.eventually;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.graphshift.monitor.Json;
import org.graphshift.stream.Brokers;

/** An outside program, such as promtool or a Prometheus server on 127.0.0.1, in a process of its own. */
public final class Program implements AutoCloseable {
    private final Process process;
    private final Path log;
    private String url;

    private Program(Path folder, Path input, String name, Stream<Object> args) {
        List<String> command = Stream.concat(Stream.of(Prerequisites.program(name)), args.map(String::valueOf))
                .toList();
        try {
            log = Files.createTempFile(folder, name, ".log");
            ProcessBuilder builder =
                    new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
            process = (input == null ? builder : builder.redirectInput(input.toFile())).start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns what it printed, and fails unless it succeeds. */
    public static String run(Path folder, String name, Object... args) {
        return pipe(folder, null, name, args);
    }

    /** The same, with a file as its standard input. */
    public static String pipe(Path folder, Path input, String name, Object... args) {
        Program program = new Program(folder, input, name, Stream.of(args));
        if (program.process.onExit().join().exitValue() != 0) {
            throw new AssertionError(name + " failed:\n" + program.output());
        }
        return program.output();
    }

    public static Program alertmanager(Path folder, Path config) {
        return server(
                folder,
                "prometheus-alertmanager",
                "--config.file=" + config,
                "--storage.path=" + folder.resolve("alertmanager"),
                "--cluster.listen-address=");
    }

    /** It keeps its data under "prometheus" in the folder. */
    public static Program prometheus(Path folder, Path config) {
        return server(
                folder,
                "prometheus",
                "--config.file=" + config,
                "--storage.tsdb.path=" + folder.resolve("prometheus"),
                "--storage.tsdb.retention.time=30y");
    }

    /** A server's, without a slash at the end. */
    public String url() {
        return url;
    }

    public JsonNode json(String path) {
        return Json.read(get(path), JsonNode.class);
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    private static Program server(Path folder, String name, Object... args) {
        String address = "127.0.0.1:" + Brokers.freePort();
        Program server = new Program(
                folder, null, name, Stream.concat(Stream.of(args), Stream.of("--web.listen-address=" + address)));
        server.url = "http://" + address;
        eventually()
                .failFast(() -> {
                    if (!server.process.isAlive()) {
                        throw new AssertionError(name + " stopped:\n" + server.output());
                    }
                })
                .ignoreException(UncheckedIOException.class)
                .until(() -> server.get("/-/ready").length > 0);
        return server;
    }

    private byte[] get(String path) {
        try (InputStream in = URI.create(url + path).toURL().openStream()) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String output() {
        try {
            return Files.readString(log);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
