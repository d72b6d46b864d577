package casestream.stream.tasks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casestream.avro.BlobRef;
import casestream.avro.Outcome;
import casestream.avro.ProgramRef;
import casestream.avro.StoredValidator;
import casestream.avro.Task;
import casestream.avro.TaskKind;
import casestream.judge.build.BuildCache;
import casestream.judge.run.Role;
import casestream.sandbox.Cancellation;
import casestream.sandbox.ResourceLimits;
import casestream.stream.payloads.UnsolvedBatchException;
import casestream.stream.topics.MemoryTextStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TrustedProgramsTest {
  private static final ResourceLimits LIMITS = new ResourceLimits(Duration.ofSeconds(10), 256, 16);

  private final MemoryTextStore texts = new MemoryTextStore();

  @TempDir Path temp;

  private static Task task(Map<Role, ProgramRef> programs) {
    return Tasks.of(TaskKind.JUDGE, programs, OutputComparison.DEFAULT, LIMITS, true);
  }

  private TrustedPrograms trusting(ProgramRef only) {
    return new TrustedPrograms(
        new BuildCache(temp.resolve("cache")),
        hash -> hash.contentEquals(only.getSource().getSha256()),
        false);
  }

  /** A program that leaves the file "ran" as soon as it is built. */
  private ProgramRef planted() throws Exception {
    Path folder = Files.createDirectory(temp.resolve("planted"));
    Files.writeString(folder.resolve("build"), "#!/bin/sh\ntouch run '" + temp + "/ran'\n");
    return texts.command(folder.toString());
  }

  @Test
  void aTrustedProgramIsBuilt() throws Exception {
    ProgramRef planted = planted();

    trusting(planted).setupFor("r", task(Map.of(Role.PROGRAM, planted)), texts, Cancellation.NEVER);

    assertThat(temp.resolve("ran")).exists();
  }

  @ParameterizedTest
  @EnumSource(Role.class)
  void anUntrustedProgramInAnyRoleRefusesTheTask(Role role) throws Exception {
    ProgramRef known = texts.command("cat");
    Map<Role, ProgramRef> programs = new HashMap<>(Map.of(Role.PROGRAM, known));
    programs.put(role, planted());

    assertThat(trusting(known).firstUntrusted(task(programs))).get().asString().endsWith("planted");
    assertThatThrownBy(
            () -> trusting(known).setupFor("r", task(programs), texts, Cancellation.NEVER))
        .isInstanceOfSatisfying(
            UnsolvedBatchException.class,
            e -> assertThat(e.outcome()).isEqualTo(Outcome.UNSUPPORTED));
    assertThat(temp.resolve("ran")).doesNotExist();
  }

  @Test
  void anUntrustedValidatorOrFurtherProgramRefusesTheTask() throws Exception {
    ProgramRef known = texts.command("cat");
    ProgramRef planted = planted();
    Task plain = task(Map.of(Role.PROGRAM, known));

    for (Task task :
        List.of(
            Tasks.withOthers(plain, List.of(planted)),
            Tasks.withValidators(plain, List.of(new StoredValidator(planted, List.of()))))) {
      assertThat(trusting(known).firstUntrusted(task)).get().asString().endsWith("planted");
      assertThatThrownBy(() -> trusting(known).setupFor("r", task, texts, Cancellation.NEVER))
          .isInstanceOf(UnsolvedBatchException.class);
    }
    assertThat(temp.resolve("ran")).doesNotExist();
  }

  @Test
  void aBlobWithAWrongHashIsNeverBuilt() throws Exception {
    ProgramRef known = texts.command("cat");
    BlobRef forged =
        BlobRef.newBuilder(planted().getSource()).setSha256(known.getSource().getSha256()).build();
    Task task = task(Map.of(Role.PROGRAM, new ProgramRef("cat", forged)));

    assertThatIOException()
        .isThrownBy(() -> trusting(known).setupFor("r", task, texts, Cancellation.NEVER))
        .withMessageContaining("does not have its hash");
    assertThat(temp.resolve("ran")).doesNotExist();
  }

  @Test
  void everyProgramOfATaskHasARoleThatLeadsBackToItsField() throws Exception {
    Map<Role, ProgramRef> programs = new HashMap<>();
    for (Role role : Role.values()) {
      programs.put(role, texts.command("echo " + role.word()));
    }
    Task task = task(programs);

    assertThat(Tasks.programsOf(task)).isEqualTo(programs);
    assertThat(Task.getClassSchema().getFields())
        .filteredOn(field -> field.schema().toString().contains("ProgramRef"))
        .filteredOn(field -> !Set.of("validators", "others").contains(field.name()))
        .hasSameSizeAs(Role.values())
        .allSatisfy(
            field ->
                assertThat(((ProgramRef) task.get(field.pos())).getName())
                    .hasToString("echo " + field.name()));
  }
}
