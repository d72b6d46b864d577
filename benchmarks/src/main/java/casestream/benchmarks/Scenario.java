package casestream.benchmarks;

import java.util.List;
import java.util.stream.Stream;

/**
 * One benchmark, as shell scripts. Only {@code ours} and {@code theirs} are timed.
 *
 * @param theirs the baseline
 * @param share how many times the baseline's work casestream does
 * @param check fails unless the outputs of the round are right
 */
record Scenario(
    String name, String prepare, String ours, String theirs, double share, String check) {
  static List<Scenario> all() {
    return Stream.of(
            RunScenarios.ALL, StressScenarios.ALL, EditScenarios.ALL, GenerateScenarios.ALL)
        .flatMap(List::stream)
        .toList();
  }

  /** The same work, with the casestream of the checkout in {@code $baselines} as the baseline. */
  Scenario againstCheckout() {
    String other = "casestream=$baselines/casestream; ";
    return new Scenario(
        name,
        "(%secho 1 1 | \"$casestream\" run -; %s); %s".formatted(other, prepare, prepare),
        ours,
        "[ ! -e out ] || mv out ours; " + other + ours,
        1,
        // A stress run saves its slowest input, which differs from run to run.
        ours.contains(" stress ") ? check : "diff -r ours out");
  }
}
