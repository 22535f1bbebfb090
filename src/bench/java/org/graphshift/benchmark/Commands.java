package org.graphshift.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.graphshift.benchmark.Workloads.Shape;

/** The benchmarks of {@code compare} and {@code analyze}. */
record Commands(Workloads workloads, List<String> peer) {
    private static final List<String> IN_4_GB = List.of("env", "JAVA_OPTS=-Xmx3700m", "bin/graphshift");

    void compare() throws IOException, InterruptedException {
        compare(Shape.GROUPS, 60, 6);
        compare(Shape.RANDOM, 5000, 10);
        compare(Shape.LOCAL, 8000, 20);
        compare(Shape.HUBS, 10_000, 20);
        compare(Shape.GROUPS, 10_000, 40);
        compare(Shape.RANDOM, 20_000, 10);
        variant("--directed");
        variant("--weighted");
    }

    void analyze() throws IOException, InterruptedException {
        Path events = workloads.events(1, 300, 126);
        analyze(events).print("analyze, 126 days of 300 people", "native", peer("monitor", events));
    }

    /** A million nodes and ten million edges, beside a tenth of that. */
    void million() throws IOException, InterruptedException {
        compareLarge(100_000)
                .print("compare, 100,000 nodes of mean degree 20", "ten times that", compareLarge(1_000_000));
        monitorLarge(100_000).print("analyze, 3 days of 100,000 people", "ten times that", monitorLarge(1_000_000));
    }

    /** Each size is set beside a tenth of it. */
    void scale() throws IOException, InterruptedException {
        analyze(workloads.events(100, 30, 10))
                .print(
                        "analyze, 100 networks of 30 people for 10 days",
                        "ten times that",
                        analyze(workloads.events(1000, 30, 10)));
        analyze(workloads.events(1, 300, 183))
                .print("analyze, half a year of 300 people", "ten times that", analyze(workloads.events(1, 300, 1826)));
    }

    private void compare(Shape shape, int nodes, int degree) throws IOException, InterruptedException {
        Path target = workloads.graph(shape, nodes, degree, 0, false);
        Path background = workloads.graph(shape, nodes, degree, 1, false);
        Timed.run(Timed.graphshift("compare", target, background, "--exact", "--format", "json"))
                .print(
                        String.format(
                                Locale.ROOT,
                                "compare, %s, %,d nodes of mean degree %d",
                                shape.name().toLowerCase(Locale.ROOT),
                                nodes,
                                degree),
                        "native",
                        peer("compare", target, background));
    }

    private void variant(String option) throws IOException, InterruptedException {
        Path target = workloads.graph(Shape.GROUPS, 5000, 20, 0, true);
        Path background = workloads.graph(Shape.GROUPS, 5000, 20, 1, true);
        Timed.run(Timed.graphshift("compare", target, background, option, "--exact"))
                .print("compare " + option + ", groups, 5,000 nodes of mean degree 20", "", null);
    }

    private Timed compareLarge(int nodes) throws IOException, InterruptedException {
        return Timed.run(Timed.command(
                IN_4_GB,
                "compare",
                workloads.graph(Shape.GROUPS, nodes, 20, 0, false),
                workloads.graph(Shape.GROUPS, nodes, 20, 1, false)));
    }

    private Timed monitorLarge(int people) throws IOException, InterruptedException {
        return Timed.run(Timed.command(IN_4_GB, "analyze", workloads.events(1, people, 3)));
    }

    private static Timed analyze(Path events) throws IOException, InterruptedException {
        return Timed.run(Timed.graphshift("analyze", events, "--format", "jsonl"));
    }

    private Timed peer(Object... args) throws IOException, InterruptedException {
        return peer.isEmpty() ? null : Timed.run(Timed.command(peer, args));
    }
}
