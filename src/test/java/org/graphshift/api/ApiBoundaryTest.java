package org.graphshift.api;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.graphshift.monitor.WindowReport;
import org.junit.jupiter.api.Test;

/** The API shows nothing internal but the reports, and needs nothing optional. */
class ApiBoundaryTest {
    private static final String API = "org.graphshift.api";
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.graphshift");

    private final Set<JavaClass> reports = withParts(CODE.get(WindowReport.class), new HashSet<>());

    @Test
    void signaturesNameNoInternalTypeButThoseOfTheReports() {
        assertThat(CODE.stream()
                        .filter(type -> type.getPackageName().equals(API)
                                && type.getModifiers().contains(JavaModifier.PUBLIC))
                        .flatMap(type -> Stream.concat(
                                type.getAllRawInterfaces().stream(),
                                type.getMembers().stream()
                                        .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                                        .flatMap(member -> member.getAllInvolvedRawTypes().stream())))
                        .filter(ApiBoundaryTest::isInternal))
                .isNotEmpty()
                .isSubsetOf(reports);
    }

    @Test
    void reportsAreMadeOfPublicRecordsAndEnums() {
        assertThat(reports)
                .allMatch(type -> (type.isRecord() || type.isEnum())
                        && type.getModifiers().contains(JavaModifier.PUBLIC));
    }

    @Test
    void theJavadocCoversTheReports() throws IOException {
        assertThat(Files.readString(Path.of("pom.xml")))
                .contains(reports.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(type -> "<include>" + type.getName().replace('.', '/') + ".java</include>")
                        .toList());
    }

    @Test
    void nothingThatTheApiReachesUsesAnOptionalDependency() {
        noClasses()
                .that()
                .resideInAPackage(API)
                .should()
                .transitivelyDependOnClassesThat(resideInAnyPackage(
                        "picocli..",
                        "io.javalin..",
                        "io.micrometer..",
                        "kafka..",
                        "org.apache.kafka.metadata..",
                        "org.apache.kafka.server..",
                        "org.apache.commons.text..",
                        "com.fasterxml.jackson.dataformat.yaml.."))
                .check(CODE);
    }

    @Test
    void theExamplesUseOnlyTheApi() {
        assertThat(new ClassFileImporter()
                        .importPackages("org.graphshift.examples").stream()
                                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                                .map(dependency -> dependency.getTargetClass().getName())
                                .filter(name -> CODE.contain(name) && isInternal(CODE.get(name)))
                                .map(CODE::get))
                .isNotEmpty()
                .isSubsetOf(reports);
    }

    private static Set<JavaClass> withParts(JavaClass type, Set<JavaClass> found) {
        if (isInternal(type) && found.add(type)) {
            type.getFields().stream()
                    .filter(field -> !field.getModifiers().contains(JavaModifier.STATIC))
                    .map(JavaMember::getAllInvolvedRawTypes)
                    .forEach(parts -> parts.forEach(part -> withParts(part, found)));
        }
        return found;
    }

    private static boolean isInternal(JavaClass type) {
        return type.getPackageName().startsWith("org.graphshift")
                && !type.getPackageName().equals(API);
    }
}
