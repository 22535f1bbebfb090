package org.graphshift;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.time.Clock;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps the code as docs/architecture.md describes it. */
class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.graphshift");

    /** What each package builds on. It may also use whatever those do. */
    private static final Map<String, List<String>> BUILDS_ON = Map.ofEntries(
            Map.entry("event", List.of()),
            Map.entry("window", List.of("event")),
            Map.entry("graph", List.of("window")),
            Map.entry("measure", List.of("graph")),
            Map.entry("feature", List.of("measure", "neural")),
            Map.entry("neural", List.of()),
            Map.entry("contrast", List.of("feature")),
            Map.entry("embed", List.of("measure", "neural")),
            Map.entry("insight", List.of("embed")),
            Map.entry("detect", List.of("contrast")),
            Map.entry("study", List.of("detect")),
            Map.entry("monitor", List.of("study")),
            Map.entry("io", List.of("graph")),
            Map.entry("model", List.of("graph")),
            Map.entry("ledger", List.of("monitor")),
            Map.entry("stream", List.of("insight", "ledger")),
            Map.entry("paper", List.of("io", "model", "monitor")),
            Map.entry("api", List.of("stream")),
            Map.entry("metrics", List.of("ledger")),
            Map.entry("notify", List.of("stream")),
            Map.entry("view", List.of("insight", "ledger")),
            Map.entry("web", List.of("view")),
            Map.entry("cli", List.of("paper", "embed", "io", "model", "notify", "metrics", "web")));

    @Test
    void dataFlowsOneWay() {
        Set<String> packages =
                CODE.stream().map(type -> type.getPackageName().split("\\.")[2]).collect(Collectors.toSet());
        assertThat(BUILDS_ON.keySet()).containsAll(packages);
        for (String name : packages) {
            Set<String> allowed = reach(name).collect(Collectors.toSet());
            String[] forbidden =
                    packages.stream().filter(other -> !allowed.contains(other)).toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAnyPackage(own(name))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(own(forbidden))
                    .check(CODE);
        }
        slices().matching("org.graphshift.(*)..").should().beFreeOfCycles().check(CODE);
    }

    @Test
    void theMonitorKnowsNoClockOrThreadPool() {
        noClasses()
                .that()
                .resideInAnyPackage(own(reach("monitor").toArray(String[]::new)))
                .should()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(Instant.class, "now")
                .orShould()
                .callMethod(Clock.class, "systemUTC")
                .orShould()
                .dependOnClassesThat()
                .haveSimpleNameContaining("Executor")
                .check(CODE);
    }

    @Test
    void eachFrameworkStaysInItsPackage() {
        Map.of(
                        "org.apache.kafka..", own("stream", "api"),
                        "kafka..", own("stream"),
                        "io.javalin..", own("web"),
                        "picocli..", own("cli"))
                .forEach((framework, home) -> classes()
                        .that()
                        .resideOutsideOfPackages(home)
                        .should()
                        .onlyDependOnClassesThat()
                        .resideOutsideOfPackage(framework)
                        .check(CODE));
    }

    private static Stream<String> reach(String name) {
        return Stream.concat(Stream.of(name), BUILDS_ON.get(name).stream().flatMap(ArchitectureTest::reach));
    }

    private static String[] own(String... names) {
        return Arrays.stream(names).map(name -> "org.graphshift." + name + "..").toArray(String[]::new);
    }
}
