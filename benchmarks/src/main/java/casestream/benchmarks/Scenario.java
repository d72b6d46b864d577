package casestream.benchmarks;

import java.util.List;

/**
 * One benchmark, as shell scripts. Only {@code ours} and {@code theirs} are timed.
 *
 * @param theirs the baseline
 * @param share how many times the baseline's work casestream does
 * @param check fails unless the outputs of the round are right
 */
record Scenario(
    String name, String prepare, String ours, String theirs, double share, String check) {
  private static final String RUN = "exec \"$casestream\" run in.in";
  private static final String MAZES =
      "{ echo 1000000; \"$casestream\" generate --problem maze-runner --count 1000000 --seed 1; } > in.in";
  private static final String SAME = "cmp out/in.out theirs.out";
  private static final String CHECKED = "\"$casestream\" check in.in out/in.out";
  private static final String OWN = "\"$root/examples/own-problem\"";

  /** With the launcher's class-data archive, so that it starts as quickly as casestream. */
  private static final String BARE_KAFKA =
      """
      built=$root/producer-cli/target
      exec java -XX:+UseSerialGC -XX:MetaspaceSize=128m -XX:TieredStopAtLevel=1 \\
        "-XX:SharedArchiveFile=$(ls -t "$built"/*.jsa | head -n 1)" \\
        -cp "$built/lib/casestream.jar:$root/benchmarks/target/benchmarks.jar" \\
        casestream.benchmarks.BareKafka in.in theirs.out
      """;

  /** The loop's rate is steady, so it runs fewer cases than casestream does. */
  private static final int LOOPS = 2_000;

  static final List<Scenario> ALL =
      List.of(
          new Scenario("mazes", MAZES, RUN, baseline("maze-many"), 1, SAME),
          new Scenario(
              "zhang", generate("aunt-zhang --count 10000000"), RUN, baseline("zhang"), 1, SAME),
          new Scenario(
              "spiders",
              generate("traveling-spiders --count 10000 --profile largest"),
              RUN,
              baseline("spiders"),
              1,
              CHECKED),
          new Scenario(
              "three-cases", generate("aunt-zhang --count 3"), RUN, BARE_KAFKA, 1, CHECKED),
          stress("stress-maze", "maze-runner", "maze", 20_000),
          stress("stress-zhang", "aunt-zhang", "zhang", 1_000_000),
          new Scenario(
              "stress-own",
              compile(OWN + "/generator.cpp", OWN + "/right.cpp")
                  + "; g++ -O2 -o reference "
                  + OWN
                  + "/reference.cpp",
              stress(
                  "program.cpp --generator generator.cpp --reference " + OWN + "/reference.cpp",
                  20_000),
              loop("./reference"),
              20_000.0 / LOOPS,
              allAccepted(20_000)),
          confined(
              "sandbox-maze",
              "\"$root/examples/programs/maze-runner/right.cpp\" --problem maze-runner"),
          confined(
              "sandbox-own",
              OWN
                  + "/right.cpp --generator "
                  + OWN
                  + "/generator.cpp --reference "
                  + OWN
                  + "/reference.cpp"),
          new Scenario(
              "ten-million",
              "",
              generated(10_000_000, "out"),
              generated(1_000_000, "small"),
              1,
              "[ $(wc -l < out/generated.out) = 20000000 ]; head -n 2000000 out/generated.out | cmp - small/generated.out"),
          new Scenario(
              "beside-solve", MAZES, RUN, "exec \"$casestream\" solve in.in > theirs.out", 1, SAME),
          new Scenario(
              "beside-bare-kafka", MAZES, RUN, BARE_KAFKA, 1, "cmp in.in theirs.out; " + CHECKED),
          new Scenario(
              "two-threads",
              generate("maze-runner --count 1000000 --profile long-games"),
              RUN + " --threads 2",
              RUN + " --threads 1 --out one",
              1,
              "cmp out/in.out one/in.out"));

  /** The same work, with the casestream of the checkout in {@code $baselines} as the baseline. */
  Scenario againstCheckout() {
    String other = "casestream=$baselines/casestream; ";
    return new Scenario(
        name,
        other + "echo 1 1 | \"$casestream\" run -; " + prepare,
        ours,
        "[ ! -e out ] || mv out ours; " + other + ours,
        1,
        // A stress run saves its slowest input, which differs from run to run.
        ours.contains(" stress ") ? check : "diff -r ours out");
  }

  private static String generate(String what) {
    return "\"$casestream\" generate --seed 1 --problem " + what + " > in.in";
  }

  private static String generated(int count, String out) {
    return "exec \"$casestream\" run --problem maze-runner --seed 1 --generate "
        + count
        + " --out "
        + out;
  }

  private static String baseline(String program) {
    return "exec \"$baselines/" + program + "\" < in.in > theirs.out";
  }

  private static Scenario stress(String name, String problem, String reference, int count) {
    return new Scenario(
        name,
        compile(
            "\"$root/benchmarks/generators/" + problem + ".cpp\"",
            "\"$root/examples/programs/" + problem + "/right.cpp\""),
        stress("program.cpp --problem " + problem, count),
        loop("\"$baselines/" + reference + "\""),
        (double) count / LOOPS,
        allAccepted(count));
  }

  /** A stress run with every program confined, beside the same run with none. */
  private static Scenario confined(String name, String what) {
    String open = stress(what, 20_000).replace("verdicts.json", "open.json");
    return new Scenario(
        name,
        open.replace("20000", "1"),
        stress(what + " --sandbox", 20_000),
        open,
        1,
        allAccepted(20_000));
  }

  private static String stress(String what, int count) {
    return "exec \"$casestream\" stress "
        + what
        + " --seed 1 --json --count "
        + count
        + " > verdicts.json";
  }

  private static String compile(String generator, String program) {
    return "cp %s generator.cpp; cp %s program.cpp; g++ -O2 -o generator generator.cpp; g++ -O2 -o program program.cpp"
        .formatted(generator, program);
  }

  /** The usual loop, with its files in memory where the system has such a place. */
  private static String loop(String reference) {
    return """
        d=$(mktemp -d -p /dev/shm 2>/dev/null || mktemp -d)
        for ((i = 1; i <= %d; i++)); do
          ./generator $i > $d/in; %s < $d/in > $d/ans; ./program < $d/in > $d/out; diff $d/ans $d/out
        done
        rm -r $d
        """
        .formatted(LOOPS, reference);
  }

  private static String allAccepted(int count) {
    return "grep -F '\"verdicts\":{\"AC\":" + count + "}' verdicts.json";
  }
}
