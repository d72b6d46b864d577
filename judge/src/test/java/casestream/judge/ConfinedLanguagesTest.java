package casestream.judge;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.judge.build.Executable;
import casestream.judge.build.Sandbox;
import casestream.judge.program.Program;
import casestream.judge.run.Convention;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Role;
import casestream.judge.run.Trial;
import casestream.judge.run.Verdict;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Right programs, with threads and deep recursion, pass in the sandbox, also with debug checks. */
class ConfinedLanguagesTest extends JudgeFixture {
  private static final String C =
      """
      #include <pthread.h>
      #include <stdio.h>
      static long down(long n) { volatile char frame[32] = {1}; return n ? down(n - 1) + frame[0] : 0; }
      static void *work(void *n) { return (void *)down(*(long *)n); }
      int main(void) {
        long n; void *depth; pthread_t thread;
        FILE *in = fopen("/dev/stdin", "r"), *out = fopen("/dev/stdout", "w"), *own = fopen("notes", "w");
        if (!own || fscanf(in, "%ld", &n) != 1 || pthread_create(&thread, NULL, work, &n)) return 1;
        pthread_join(thread, &depth);
        fprintf(out, "%ld\\n", (long)depth + down(n));
      }
      """;

  private static final String CPP =
      """
      #include <cstdio>
      #include <thread>
      long down(long n) { volatile char frame[32] = {1}; return n ? down(n - 1) + frame[0] : 0; }
      int main() {
        long n, *leaked = new long;
        if (scanf("%ld", &n) != 1) return 1;
        std::thread([&] { *leaked = down(n); }).join();
        printf("%ld\\n", *leaked + down(n));
        leaked = nullptr;
      }
      """;

  private static final String JAVA =
      """
      public class Right {
        static long depth;
        static long down(long n) { return n == 0 ? 0 : 1 + down(n - 1); }
        public static void main(String[] args) throws Exception {
          long n = new java.util.Scanner(System.in).nextLong();
          java.io.File.createTempFile("notes", "");
          Thread thread = new Thread(null, () -> depth = down(n), "work", 1 << 27);
          thread.start();
          thread.join();
          System.out.println(depth + down(n));
        }
      }
      """;

  private static final String PYTHON =
      """
      import decimal, random, sys, threading
      def down(n): return n and 1 + down(n - 1)
      sys.setrecursionlimit(10 ** 6)
      threading.stack_size(1 << 27)
      n, found = int(open(0).read()), []
      thread = threading.Thread(target=lambda: found.append(down(n)))
      thread.start()
      thread.join()
      print(found[0] + down(n))
      """;

  private static final String RUST =
      """
      fn down(n: u64) -> u64 { if n == 0 { 0 } else { std::hint::black_box(down(n - 1)) + 1 } }
      fn main() {
          let mut line = String::new();
          std::io::stdin().read_line(&mut line).unwrap();
          let n: u64 = line.trim().parse().unwrap();
          let thread = std::thread::Builder::new().stack_size(1 << 27).spawn(move || down(n));
          println!("{}", thread.unwrap().join().unwrap() + down(n));
      }
      """;

  static Stream<Arguments> programs() {
    return Stream.of(
        Arguments.of("gcc", "a.c", C, false),
        Arguments.of("gcc", "a.c", C, true),
        Arguments.of("g++", "a.cpp", CPP, false),
        Arguments.of("g++", "a.cpp", CPP, true),
        Arguments.of("javac", "Right.java", JAVA, true),
        Arguments.of("python3", "a.py", PYTHON, false),
        Arguments.of("pypy3", "a.py", "#!/usr/bin/env pypy3\nimport __pypy__\n" + PYTHON, false),
        Arguments.of("rustc", "a.rs", RUST, true));
  }

  @ParameterizedTest(name = "{0}, debug {3}")
  @MethodSource("programs")
  void aRightProgramPasses(String tool, String name, String text, boolean debug) throws Exception {
    assumeSandbox();
    assumeInstalled(tool);
    Executable program =
        build(Program.load(write(name, text), List.of()).withDebug(debug), Sandbox.PLAIN);

    Trial trial =
        judge.judgeInput(
            alone(program, ROOMY), write("input", "100000"), write("answer", "200000"), GO_ON);

    assertThat(trial.verdict()).as(trial.detail()).isEqualTo(Verdict.AC);
    assertThat(judge.takeWarnings()).isEmpty();
  }

  @Test
  void scriptsAndTheJuryWorkConfined() throws Exception {
    assumeSandbox();
    assumeInstalled("make");
    write(
        "p/build",
        "#!/bin/sh -e\necho 'int main() { return 0; }' > t.c; make t; ./t; ln -s t tool\n");
    write(
        "p/run",
        "#!/bin/sh -e\n./tool; cp -p t u; touch u; chmod 700 u; ./u; cat | python3 -c 'print(input())'\n");
    Path checker =
        write(
            "checker.py",
            "import sys\nopen(sys.argv[3] + 'judgemessage.txt', 'w').write(input() + open(sys.argv[2]).read())\nexit(43)");
    JudgeSetup setup =
        new JudgeSetup(
            Map.of(
                Role.PROGRAM, build(Program.load(folder.resolve("p"), List.of()), Sandbox.PLAIN),
                Role.GENERATOR, build(Program.load("echo", List.of()), Sandbox.PLAIN),
                Role.REFERENCE, build(Program.load("tr 1 2", List.of()), Sandbox.PLAIN),
                Role.CHECKER, build(Program.load(checker, List.of()), Sandbox.PLAIN)),
            Convention.ICPC,
            List.of(),
            ROOMY);

    assertThat(judge.judgeSeed(setup, 1, GO_ON).detail()).isEqualTo("12");
  }
}
