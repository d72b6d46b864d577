package casestream.cli.commands;

import casestream.cli.options.JsonOption;
import casestream.cli.output.ExitCode;
import casestream.cli.output.Table;
import casestream.cli.output.Terminal;
import casestream.problems.api.InputLimits;
import casestream.problems.api.Problem;
import casestream.problems.builtin.Problems;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "problems",
    description = "List the built-in problems, their limits and generator profiles.",
    footer = "  casestream problems --json")
final class ProblemsCommand extends Subcommand {
  @Mixin private JsonOption json;

  @Override
  int run(Terminal terminal) {
    if (json.wanted()) {
      terminal.printJson(Map.of("problems", Problems.all().stream().map(p -> toJson(p)).toList()));
    } else {
      terminal.print(
          Problems.all().stream().map(p -> toText(p)).collect(Collectors.joining("\n\n")));
    }
    return ExitCode.OK;
  }

  private static Map<String, Object> toJson(Problem<?, ?> problem) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("id", problem.id());
    json.put("title", problem.title());
    json.put("limits", problem.describe(InputLimits.STATEMENT));
    json.put("relaxed", problem.describe(InputLimits.RELAXED));
    json.put("profiles", problem.profiles().stream().map(profile -> profile.name()).toList());
    return json;
  }

  private static String toText(Problem<?, ?> problem) {
    Table table =
        new Table()
            .row("  limits", problem.describe(InputLimits.STATEMENT))
            .row("  --relaxed", problem.describe(InputLimits.RELAXED));
    problem.profiles().forEach(p -> table.row("  --profile " + p.name(), p.description()));
    return problem.id() + ": " + problem.title() + "\n" + table;
  }
}
