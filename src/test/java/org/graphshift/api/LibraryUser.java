package org.graphshift.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs an example as a program that depends on graphshift would run: without the optional dependencies. */
final class LibraryUser {
    private static final Pattern JAR = Pattern.compile(":(?:compile|runtime):(.*\\.jar)");

    private LibraryUser() {}

    static Process start(Class<?> example, Path output, String... args) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Djava.io.tmpdir=" + output.getParent(),
                "-cp",
                classPath(),
                example.getName()));
        command.addAll(List.of(args));
        return new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
    }

    /** The jars that Maven does not list as optional, and a logger of the user's own. */
    private static String classPath() throws IOException {
        Stream<String> jars = Files.readAllLines(Path.of("target/dependencies.txt")).stream()
                .filter(line -> !line.contains("(optional)") || line.contains("slf4j-simple"))
                .flatMap(line -> JAR.matcher(line).results())
                .map(found -> found.group(1));
        String path = Stream.concat(Stream.of("target/classes", "target/test-classes"), jars)
                .collect(Collectors.joining(File.pathSeparator));
        assertThat(path).doesNotContain("picocli", "javalin", "jetty", "kafka_2", "kafka-server", "micrometer");
        return path;
    }
}
