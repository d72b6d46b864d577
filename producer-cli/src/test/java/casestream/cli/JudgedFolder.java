package casestream.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A package that a test writes file by file. Its first test, secret/1, asks for an echo of 1. */
record JudgedFolder(Path folder) {
  static final String ECHO = "print(input())\n";

  static JudgedFolder of(Path folder, String settings) throws IOException {
    return new JudgedFolder(folder)
        .file("problem.yaml", "problem_format_version: 2025-09\n" + settings)
        .test("secret/1", "1", "1");
  }

  /** One whose time limit is stated. */
  static JudgedFolder of(Path folder) throws IOException {
    return of(folder, "limits: {time_limit: 2}");
  }

  JudgedFolder file(String name, String text) throws IOException {
    InProcess.write(folder.resolve(name), text);
    return this;
  }

  JudgedFolder test(String name, String input, String answer) throws IOException {
    return file("data/" + name + ".in", input + "\n").file("data/" + name + ".ans", answer + "\n");
  }

  CommandResult judge(Object... args) throws IOException {
    return ServeProcess.shared().run("judge --json", folder, Words.of(args));
  }

  /** The values of a key, for each program that {@code judge} printed. */
  static List<String> each(String key, CommandResult ended) throws IOException {
    List<String> values = new ArrayList<>();
    ended.json().get("programs").forEach(program -> values.add(program.path(key).asText()));
    return values;
  }

  static List<String> verdicts(CommandResult ended) throws IOException {
    return each("verdict", ended);
  }
}
