package casestream.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("casestream");

  private static void mayUse(String module, String... others) {
    String[] allowed =
        Stream.concat(Stream.of(module, "java..", "javax..", "org.jspecify.."), Stream.of(others))
            .toArray(String[]::new);
    classes()
        .that()
        .resideInAPackage(module)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(allowed)
        .check(PRODUCT);
  }

  @Test
  void eachModuleUsesOnlyThoseBelowIt() {
    mayUse("casestream.problems..");
    mayUse("casestream.judge..", "casestream.problems..", "org.yaml..");
    mayUse(
        "casestream.wire..", "org.apache.avro..", "org.apache.kafka.common..", "com.fasterxml..");
    mayUse(
        "casestream.stream..",
        "casestream.avro..",
        "casestream.wire..",
        "casestream.problems..",
        "casestream.judge..",
        "org.apache.avro..",
        "org.apache.kafka..");
  }

  @Test
  void onlyTheListAndTheTypedPayloadsKnowWhichProblemsThereAre() {
    String[] problems = {"..problems.maze", "..problems.spiders", "..problems.zhang"};
    noClasses()
        .that()
        .resideOutsideOfPackages(problems)
        .and()
        .resideOutsideOfPackages("casestream.stream.payloads", "casestream.cli.pages..")
        .and()
        .doNotHaveSimpleName("Problems")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(problems)
        .check(PRODUCT);
  }

  @Test
  void packagesFormNoCycles() {
    slices().matching("casestream.cli.(*)..").should().beFreeOfCycles().check(PRODUCT);
    slices().matching("casestream.stream.(*)..").should().beFreeOfCycles().check(PRODUCT);
  }
}
