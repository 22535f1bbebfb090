package org.graphshift.benchmark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.graphshift.insight.InsightQuality;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Times whole processes beside their peers, in one run, and prints the ratios. */
@Command(name = "benchmark", mixinStandardHelpOptions = true, description = "Times graphshift beside its peers.")
public final class Benchmark implements Callable<Integer> {
    enum Part {
        COMPARE,
        ANALYZE,
        EVERYDAY,
        EMBED,
        STREAM,
        INSTANCES,
        SERVICE_SCALE,
        SERVICE_MILLION,
        REUSE,
        SAMPLING,
        INSIGHTS,
        MILLION,
        SCALE
    }

    @Parameters(paramLabel = "PART", description = "Any of ${COMPLETION-CANDIDATES}. Default: all.")
    private List<Part> parts = List.of(Part.values());

    @Option(
            names = "--peer",
            split = " ",
            paramLabel = "COMMAND",
            description = "A program on native libraries that takes 'compare TARGET BACKGROUND' and 'monitor EVENTS'.")
    private List<String> peer = List.of();

    @Option(names = "--seed", description = "For the generated inputs. Default: 1.")
    private long seed = 1;

    public static void main(String[] args) {
        System.exit(new CommandLine(new Benchmark())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(args));
    }

    @Override
    public Integer call() throws Exception {
        Path folder = Files.createDirectories(Path.of("target", "benchmark"));
        Commands commands = new Commands(new Workloads(folder, seed), peer);
        for (Part part : parts) {
            switch (part) {
                case COMPARE -> commands.compare();
                case ANALYZE -> commands.analyze();
                case EVERYDAY -> {
                    new Everyday(folder, new Workloads(folder, seed), 200, 91).run();
                    new Everyday(folder, new Workloads(folder, seed), 2000, 45).run();
                }
                case REUSE -> new Reuse(seed).run();
                case SAMPLING -> new Sampling(new Workloads(folder, seed)).run();
                case INSIGHTS -> new InsightQuality(Path.of("../shared/data"), seed).run();
                case MILLION -> commands.million();
                case EMBED -> new Embeddings(new Workloads(folder, seed)).scale();
                case SCALE -> commands.scale();
                case STREAM -> new Streams(folder, seed).againstPeers();
                case SERVICE_SCALE -> new Streams(folder, seed).scale();
                case SERVICE_MILLION -> new Streams(folder, seed).million();
                case INSTANCES -> new Streams(folder, seed).oneAgainstTwo();
            }
        }
        return 0;
    }
}
