package casestream.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The table of modules in docs/architecture.md. */
class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("casestream");

  private static final String COMMON_LIBRARIES = "java javax org.jspecify org.apache.commons ";
  private static final String KAFKA_CLIENTS = " org.apache.kafka.common org.apache.kafka.clients";

  /** A module's package, the other modules that it may use, and the libraries that it may use. */
  record Module(String name, String uses, String libraries) {}

  static List<Module> modules() {
    return List.of(
        new Module(
            "cli",
            "pages local pipeline stream judge spec sandbox problems avro",
            "picocli com.fasterxml org.apache.kafka.common org.slf4j"),
        new Module("pages", "pipeline stream judge spec problems avro", "gg.jte com.fasterxml"),
        new Module(
            "local",
            "pipeline stream sandbox avro",
            "kafka scala org.apache.kafka org.apache.avro com.fasterxml com.sun.net.httpserver"),
        new Module(
            "pipeline",
            "stream packages judge spec sandbox problems avro",
            "org.apache.avro" + KAFKA_CLIENTS),
        new Module(
            "stream",
            "judge spec sandbox problems wire avro",
            "org.apache.avro org.apache.kafka.streams" + KAFKA_CLIENTS),
        new Module("packages", "", "org.yaml org.w3c.dom org.xml.sax"),
        new Module("judge", "ctd spec sandbox problems", "org.objectweb.asm"),
        new Module("ctd", "", ""),
        new Module("spec", "problems", ""),
        new Module("sandbox", "", ""),
        new Module("problems", "", ""),
        new Module("wire", "", "org.apache.avro org.apache.kafka.common com.fasterxml"),
        new Module("avro", "", "org.apache.avro"));
  }

  private static String[] packages(String prefix, String names) {
    return Stream.of(names.strip().split(" +"))
        .map(name -> prefix + name + "..")
        .toArray(String[]::new);
  }

  @ParameterizedTest
  @MethodSource("modules")
  void eachModuleUsesOnlyThoseBelowIt(Module module) {
    classes()
        .that()
        .resideInAPackage("casestream." + module.name + "..")
        .should()
        .onlyDependOnClassesThat(
            resideInAnyPackage(packages("casestream.", module.name + " " + module.uses))
                .or(resideInAnyPackage(packages("", COMMON_LIBRARIES + module.libraries))))
        .check(PRODUCT);
  }

  @Test
  void everyClassIsInAModuleOfTheTable() {
    String names = modules().stream().map(Module::name).collect(Collectors.joining(" "));
    classes().should().resideInAnyPackage(packages("casestream.", names)).check(PRODUCT);
  }

  @Test
  void onlyTheListAndTheTypedPayloadsKnowWhichProblemsThereAre() {
    String[] problems = {"..problems.maze", "..problems.spiders", "..problems.zhang"};
    noClasses()
        .that()
        .resideOutsideOfPackages(problems)
        .and()
        .resideOutsideOfPackages("casestream.stream.payloads", "casestream.pages..")
        .and()
        .doNotHaveSimpleName("Problems")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(problems)
        .check(PRODUCT);
  }

  @Test
  void packagesFormNoCycles() {
    slices().matching("casestream.(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void onlyTheCommandLineKnowsTheStreamsAndTheExitOfTheProcess() {
    noClasses()
        .that()
        // The resident JVM, a .ctd validator and a header's compilation are separate processes.
        .resideOutsideOfPackages("casestream.cli..", "casestream.judge.warm.jvm")
        .and()
        .doNotHaveSimpleName("ValidatorProcess")
        .and()
        .doNotHaveSimpleName("HeaderProcess")
        .should()
        .accessField(System.class, "out")
        .orShould()
        .accessField(System.class, "err")
        .orShould()
        .accessField(System.class, "in")
        .orShould()
        .callMethod(System.class, "exit", int.class)
        .check(PRODUCT);
  }

  @Test
  void everyWrittenPackageSaysWhatItIsFor() throws IOException {
    List<Path> sources;
    try (Stream<Path> modules = Files.list(CliProcess.ROOT)) {
      sources =
          modules
              .map(module -> module.resolve("src/main/java"))
              .filter(Files::isDirectory)
              .toList();
    }
    List<String> written = new ArrayList<>();
    for (String name : PRODUCT.stream().map(JavaClass::getPackageName).distinct().toList()) {
      for (Path source : sources) {
        Path folder = source.resolve(name.replace('.', '/'));
        if (Files.isDirectory(folder)) {
          written.add(name);
          assertThat(folder.resolve("package-info.java")).exists();
        }
      }
    }
    assertThat(written).contains("casestream.cli", "casestream.judge.run");
  }
}
