package casestream.pipeline.stress;

import casestream.judge.run.Role;
import casestream.pipeline.programs.CompilerFlags;
import casestream.sandbox.ResourceLimits;
import casestream.stream.tasks.OutputComparison;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What to stress-test, and on which cases.
 *
 * @param program as the user named it
 * @param jury the other programs as the user named them; none for a built-in problem
 * @param arguments the words of a command that gives the same verdicts, less the seed and the count
 */
public record StressRequest(
    String program,
    Map<Role, String> jury,
    CompilerFlags flags,
    OutputComparison comparison,
    ResourceLimits limits,
    Cases cases,
    boolean keepGoing,
    List<String> arguments) {

  /**
   * The cases to generate.
   *
   * @param problem a built-in problem's id; empty for the jury's generator
   * @param profile one of that problem's; otherwise empty
   * @param seed null for a random one
   */
  public record Cases(
      String problem, String profile, boolean relaxed, @Nullable Long seed, long count) {}
}
