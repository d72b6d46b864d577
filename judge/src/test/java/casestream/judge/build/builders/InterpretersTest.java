package casestream.judge.build.builders;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casestream.judge.build.BuildCache;
import casestream.judge.build.Executable;
import casestream.judge.program.BuildException;
import casestream.judge.program.Program;
import casestream.sandbox.Cancellation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InterpretersTest {
  @TempDir Path temp;

  private Executable build(String program) throws Exception {
    return new BuildCache(temp.resolve("builds"))
        .build(Program.load(program, List.of()), null, Cancellation.NEVER);
  }

  private String script(String firstLine) throws IOException {
    Path file = Files.writeString(temp.resolve("program"), firstLine + "\ncat\n");
    assertThat(file.toFile().setExecutable(true)).isTrue();
    return file.toString();
  }

  private void assertIsUnavailable(String program) {
    assertThatThrownBy(() -> build(program))
        .isInstanceOfSatisfying(BuildException.class, e -> assertThat(e.isCompileError()).isFalse())
        .hasMessageContaining("no-such-tool");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#!/usr/bin/env no-such-tool",
        "#!/usr/bin/env -S no-such-tool -x",
        "#! /opt/no-such-tool"
      })
  void aScriptWhoseInterpreterIsMissingIsNotRun(String firstLine) throws IOException {
    assertIsUnavailable(script(firstLine));
  }

  @ParameterizedTest
  @ValueSource(strings = {"no-such-tool 2>/dev/null", "exec no-such-tool -x", "no-such-tool | cat"})
  void aCommandWhoseFirstWordIsMissingIsNotRun(String command) {
    assertIsUnavailable(command);
  }

  @ParameterizedTest
  @ValueSource(strings = {"#!/bin/sh -e", "#!/usr/bin/env sh", "#!/usr/bin/env -S A=1 sh"})
  void aScriptWhoseInterpreterIsThereIsAccepted(String firstLine) throws Exception {
    assertThat(build(script(firstLine))).isNotNull();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "read n; echo $n",
        "while read n; do :; done",
        "A=1 cat",
        "f () { cat; }; f",
        "no-such-tool || cat"
      })
  void theShellsOwnWordsAreAccepted(String command) throws Exception {
    assertThat(build(command)).isNotNull();
  }
}
