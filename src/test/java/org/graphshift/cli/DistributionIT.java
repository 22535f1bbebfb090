package org.graphshift.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.graphshift.Prerequisites;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DistributionIT {
    @TempDir
    Path folder;

    @Test
    void theArchiveRunsFromAnyDirectoryAndCompletesCommands() throws Exception {
        String name = System.getProperty("distribution");
        Assumptions.assumeTrue(name != null, "-Dquick builds no distribution");
        Prerequisites.program("unzip");
        Prerequisites.program("bash");
        Path home = Files.createDirectory(folder.resolve("my programs"));
        shell("unzip -q \"$1\" -d \"$2\"", Path.of("target", name + ".zip").toAbsolutePath(), home);
        Path link = Files.createSymbolicLink(folder.resolve("link"), home.resolve(name + "/bin/graphshift"));
        Files.writeString(folder.resolve("a b.csv"), "source,target\na,b\nb,c\nc,d\nb,d\nd,e\n");

        String compare = "\"$1\" compare 'a b.csv' 'a b.csv' --format json";
        assertThat(shell("GRAPHSHIFT_EXPORT=out " + compare, link)).contains("\"dispersionRatio\"");
        assertThat(folder.resolve("cache/graphshift"))
                .isDirectoryContaining(file -> file.toFile().length() > 1_000_000);
        assertThat(shell(compare + " 2>&1", link)).doesNotContain("Preparing", "WARNING");
        assertThat(shell(
                        "source <(\"$1\" completion); COMP_WORDS=(graphshift analyze --wi); COMP_CWORD=2;"
                                + " COMP_LINE=${COMP_WORDS[*]}; _complete_graphshift; echo \"${COMPREPLY[*]}\"",
                        link))
                .contains("--window");
    }

    private String shell(String script, Path... args) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder("bash", "-c", script, "bash")
                .directory(folder.toFile())
                .redirectError(folder.resolve("errors").toFile());
        List.of(args).forEach(arg -> builder.command().add(arg.toString()));
        builder.environment().put("XDG_CACHE_HOME", folder.resolve("cache").toString());
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor())
                .as(Files.readString(folder.resolve("errors")))
                .isZero();
        return output;
    }
}
