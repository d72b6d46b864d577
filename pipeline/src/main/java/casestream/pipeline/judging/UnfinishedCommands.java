package casestream.pipeline.judging;

import casestream.pipeline.files.DataDirectory;
import casestream.pipeline.messages.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The {@code judge} commands whose runs have not ended. They are kept in the data directory, since
 * words that came from a topic could run any program.
 */
public record UnfinishedCommands(DataDirectory directory) {

  void add(String run, List<String> words) throws IOException {
    // No argument can hold a NUL.
    Files.writeString(fileOf(run), String.join("\0", words));
  }

  void remove(String run) throws IOException {
    Files.deleteIfExists(fileOf(run));
  }

  /**
   * The words of the command that started a run of this user's, if that run is unfinished.
   *
   * @param name an id, its start, or {@code last}
   */
  public Optional<List<String>> of(String name) throws IOException {
    List<String> history = directory.history();
    List<String> runs =
        name.equals("last")
            ? history.stream().skip(Math.max(0, history.size() - 1)).toList()
            : history.stream().filter(run -> !name.isEmpty() && run.startsWith(name)).toList();
    if (runs.size() != 1 || !Files.isRegularFile(fileOf(runs.get(0)))) {
      return Optional.empty();
    }
    String here = Path.of("").toAbsolutePath().toString();
    String there = directory.startFolders().getOrDefault(runs.get(0), here);
    if (!there.equals(here)) {
      throw new BadInputException(
          "run %s names its files from %s, so resume it in that folder"
              .formatted(runs.get(0), there));
    }
    return Optional.of(List.of(Files.readString(fileOf(runs.get(0))).split("\0", -1)));
  }

  private Path fileOf(String run) throws IOException {
    return directory.commandsFolder().resolve(run);
  }
}
