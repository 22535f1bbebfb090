package org.graphshift.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.graphshift.monitor.Json;

/** Runs commands inside the test's own JVM. */
public final class Commands {
    /** What a command left behind. */
    public record Result(int exitCode, String out, String err) {
        /** The JSON on each line of the output of a command that succeeded. */
        public List<JsonNode> json() {
            assertThat(exitCode).as(err).isZero();
            return out.lines()
                    .map(line -> Json.read(line.getBytes(StandardCharsets.UTF_8), JsonNode.class))
                    .toList();
        }
    }

    private Commands() {}

    public static Result run(Object... args) {
        return runWith(Map.of(), args);
    }

    public static Result runWith(Map<String, String> environment, Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exitCode = Main.run(
                Arrays.stream(args).map(String::valueOf).toList(),
                environment,
                new PrintWriter(out),
                new PrintWriter(err));
        return new Result(exitCode, out.toString(), err.toString());
    }
}
