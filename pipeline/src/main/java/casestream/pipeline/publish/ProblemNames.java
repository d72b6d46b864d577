package casestream.pipeline.publish;

import casestream.pipeline.messages.BadInputException;
import casestream.problems.api.Problem;
import casestream.problems.api.Profile;
import casestream.problems.builtin.Problems;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds problems and profiles by name, and lists the choices when there is no such name. */
public final class ProblemNames {
  private ProblemNames() {}

  public static Problem<?, ?> problem(String id) {
    return pick("problem", id, Problems.all(), problem -> problem.id());
  }

  /** With no name, the problem's default. */
  public static <C> Profile<C> profile(Problem<C, ?> problem, @Nullable String name) {
    List<Profile<C>> profiles = problem.profiles();
    return name == null ? profiles.get(0) : pick("profile", name, profiles, Profile::name);
  }

  private static <T> T pick(String kind, String name, List<T> choices, Function<T, String> nameOf) {
    for (T choice : choices) {
      if (nameOf.apply(choice).equals(name)) {
        return choice;
      }
    }
    String known = choices.stream().map(nameOf).collect(Collectors.joining(", "));
    throw new BadInputException("unknown " + kind + " '" + name + "'; choose one of " + known);
  }
}
