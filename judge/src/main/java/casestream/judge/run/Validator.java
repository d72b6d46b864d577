package casestream.judge.run;

import casestream.judge.build.Executable;
import java.util.List;

/**
 * An input validator with its arguments.
 *
 * @param name what messages call it; empty if it is the only one that there can be
 */
public record Validator(String name, Executable program, List<String> args) {
  String describe() {
    return name.isEmpty() ? "the validator" : "the validator " + name;
  }
}
