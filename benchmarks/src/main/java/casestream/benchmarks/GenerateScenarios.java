package casestream.benchmarks;

import java.util.List;

/** {@code generate} on a package of 1,000 tests, beside a loop that writes the same files. */
final class GenerateScenarios {
  private static final String PACKAGE =
      """
      cp -r "$root"/examples/package p
      ln -sf "$(python3 -c 'import sys; print(sys.executable)')" python
      g++ -O2 -o solution p/submissions/accepted/least_factor.cpp
      """;

  private static final String IN_CPP =
      """
      rm p/input_validators/*
      cat > p/generators/number.cpp <<'END'
      #include <iostream>
      #include <random>
      int main(int, char** argv) { std::cout << 2 + std::mt19937_64(std::stoi(argv[1]))() % 99999999999 << "\\n"; }
      END
      cat > p/input_validators/validate.cpp <<'END'
      #include <iostream>
      int main() { long long n; return std::cin >> n && 2 <= n && n <= 100000000000 ? 42 : 43; }
      END
      g++ -O2 -o generator p/generators/number.cpp
      g++ -O2 -o validator p/input_validators/validate.cpp
      """;

  static final List<Scenario> ALL =
      List.of(
          besideLoop(
              "generate-python",
              PACKAGE,
              "primes.py 2 316227",
              "./python p/generators/primes.py 2 316227",
              "./python p/input_validators/validate.py"),
          besideLoop("generate-cpp", PACKAGE + IN_CPP, "number.cpp", "./generator", "./validator"));

  private GenerateScenarios() {}

  /** The generator gets the test's number as its seed, so that the loop can make the same input. */
  private static Scenario besideLoop(
      String name, String files, String line, String generator, String validator) {
    String plan =
        """
        plan() { echo "{solution: /submissions/accepted/least_factor.cpp, data: {secret: {data: {t: {generate: '%s {count}', count: $1}}}}}" > p/generators/generators.yaml; }
        plan 1; "$casestream" generate p; plan 1000
        """
            .formatted(line);
    String loop =
        """
        rm -rf loop; mkdir loop
        for ((i = 1; i <= 1000; i++)); do
          printf -v t loop/t-%%04d $i
          %s $i > $t.in; %s < $t.in || [ $? = 42 ]; ./solution < $t.in > $t.ans
        done
        """
            .formatted(generator, validator);
    return new Scenario(
        name,
        files + plan,
        "rm -rf p/data; exec \"$casestream\" generate p",
        loop,
        1,
        "diff -r p/data/secret loop");
  }
}
