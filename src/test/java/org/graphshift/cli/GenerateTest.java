package org.graphshift.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GenerateTest {
    @TempDir
    Path folder;

    @Test
    void generatedNetworksCanBeCompared() throws IOException {
        Path random = Files.writeString(
                folder.resolve("random.csv"),
                Commands.run("generate", "gilbert", "--directed").out());
        Path price = Files.writeString(
                folder.resolve("price.csv"), Commands.run("generate", "price").out());
        JsonNode contrast = Commands.run("compare", random, price, "--directed", "--format", "json")
                .json()
                .get(0);
        assertThat(contrast.at("/background/edges").asInt()).isEqualTo(294);
        assertThat(contrast.at("/target/edges").asInt()).isBetween(420, 570);
    }

    @Test
    void blocksAreWrittenAsANodeFile() throws IOException {
        Path nodes = folder.resolve("nodes.csv");
        Commands.Result result = Commands.run(
                "generate", "blocks", "--block-sizes=2,1", "--p-within=1", "--p-between=0", "--write-nodes", nodes);
        assertThat(result.out().lines()).hasSize(2).last().isIn("n0,n1", "n1,n0");
        assertThat(Files.readAllLines(nodes)).containsExactly("node,block", "n0,b1", "n1,b1", "n2,b2");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "gilbert --probability 5 | from 0 to 1",
                "gilbert --size 1 | from 2 to 2,000,000 nodes",
                "gilbert --size 1000000 | the limit is 10,000,000",
                "price --links 0 | from 1 to 1000 links",
                "price --probability 0.1 | --probability does not apply to price",
                "enhanced-price --link-shares 0,0 | not all 0",
                "enhanced-price --link-shares 1,NaN | must be numbers",
                "blocks --block-sizes 5,0 | every block needs a node",
                "school --write-badges badges.csv | --write-badges does not apply to school"
            })
    void impossibleParametersAreRefusedBeforeAnyOutput(String arguments, String message) {
        Commands.Result result = Commands.run((Object[]) ("generate " + arguments).split(" "));
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains(message);
        assertThat(result.out()).isEmpty();
    }
}
