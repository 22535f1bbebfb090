package org.graphshift.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

/** Runs an example as a program that depends on graphshift would run: without the optional dependencies. */
final class LibraryUser {
    /** What the required dependencies bring with them, as far as the examples need it. */
    private static final List<String> INDIRECT = List.of(
            "jheaps", "jackson-core", "jackson-annotations", "rocksdbjni", "lz4-java", "zstd-jni", "snappy-java");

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

    private static String classPath() {
        List<String> allowed =
                Stream.concat(required().stream(), INDIRECT.stream()).toList();
        String path = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> Path.of(entry)
                                .toAbsolutePath()
                                .startsWith(Path.of("target").toAbsolutePath())
                        // A repository keeps a jar at artifact/version/file.
                        || allowed.contains(Path.of(entry)
                                .getParent()
                                .getParent()
                                .getFileName()
                                .toString()))
                .collect(Collectors.joining(File.pathSeparator));
        assertThat(path).doesNotContain("picocli", "javalin", "kafka_2", "micrometer");
        return path;
    }

    private static List<String> required() {
        try {
            NodeList names = (NodeList) XPathFactory.newInstance()
                    .newXPath()
                    .evaluate(
                            "/*/*[local-name()='dependencies']/*[not(*[local-name()='optional' or .='test'])]"
                                    + "/*[local-name()='artifactId']",
                            new InputSource("pom.xml"),
                            XPathConstants.NODESET);
            return IntStream.range(0, names.getLength())
                    .mapToObj(i -> names.item(i).getTextContent())
                    .toList();
        } catch (XPathExpressionException e) {
            throw new IllegalStateException(e);
        }
    }
}
