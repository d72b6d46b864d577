package casestream.cli.commands;

import casestream.cli.options.DataDirOption;
import casestream.cli.options.JsonOption;
import casestream.cli.output.ExitCode;
import casestream.cli.output.Table;
import casestream.cli.output.Terminal;
import casestream.judge.program.Language;
import casestream.judge.program.Languages;
import casestream.judge.program.Setting;
import casestream.pipeline.programs.LanguageStatus;
import casestream.sandbox.Cancellation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "languages",
    description = "List the known languages, and which of them can run here.",
    footer = {"  casestream languages", "  casestream languages --settings"})
final class LanguagesCommand extends Subcommand {
  @Option(names = "--settings", description = "Print every row, as your own file would have it.")
  private boolean settings;

  @Mixin private JsonOption json;
  @Mixin private DataDirOption data;

  @Override
  int run(Terminal terminal) throws IOException {
    if (settings && !json.wanted()) {
      terminal.print(
          Languages.table().rows().stream()
              .map(LanguagesCommand::toLines)
              .collect(Collectors.joining("\n\n")));
      return ExitCode.OK;
    }
    List<LanguageStatus> all = LanguageStatus.ofAll(data.directory(), Cancellation.NEVER);
    if (json.wanted()) {
      Map<String, Object> result = new LinkedHashMap<>();
      result.put("file", Languages.userFile().toString());
      result.put("languages", all.stream().map(LanguagesCommand::toJson).toList());
      terminal.printJson(result);
    } else {
      terminal.print(toTable(all) + "\n\nAdd or change languages in " + Languages.userFile());
    }
    return ExitCode.OK;
  }

  private static Table toTable(List<LanguageStatus> all) {
    Table table = new Table().row("ID", "LANGUAGE", "EXTENSIONS", "RUNS HERE");
    for (LanguageStatus status : all) {
      String reason =
          status.reason().replaceFirst("^.* unsupported here:\\s*", "").replace('\n', ' ');
      table.row(
          String.join(", ", Languages.table().namesOf(status.language())),
          status.language().title(),
          Languages.table().extensionsOf(status.language()).stream()
              .map(end -> "." + end)
              .collect(Collectors.joining(" ")),
          status.tool().map(tool -> "yes: " + tool).orElse("no: " + reason));
    }
    return table;
  }

  private static Map<String, Object> toJson(LanguageStatus status) {
    Map<String, String> row = new LinkedHashMap<>();
    status.language().settings().forEach((setting, value) -> row.put(setting.key(), value));
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("id", status.language().name());
    json.put("title", status.language().title());
    json.put("names", Languages.table().namesOf(status.language()));
    json.put("extensions", Languages.table().extensionsOf(status.language()));
    json.put("available", status.tool().isPresent());
    json.put("tool", status.tool().map(Path::toString).orElse(null));
    json.put("reason", status.tool().isPresent() ? null : status.reason());
    json.put("settings", row);
    return json;
  }

  /** Without what the row takes over from another, so that a copy still follows that row. */
  private static String toLines(Language language) {
    Map<Setting, String> inherited =
        language
            .text(Setting.LIKE)
            .flatMap(Languages.table()::byId)
            .<Map<Setting, String>>map(Language::settings)
            .orElse(Map.of());
    return language.settings().entrySet().stream()
        .filter(entry -> entry.getKey().isOwn() || !inherited.entrySet().contains(entry))
        .map(entry -> language.name() + "." + entry.getKey().key() + " = " + entry.getValue())
        .collect(Collectors.joining("\n"));
  }
}
