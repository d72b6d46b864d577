package casestream.judge.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The arguments of a run: some files, then its working folder if it is asked for, then some words.
 */
record Arguments(List<Path> files, boolean namesFolder, List<String> words) {
  /** Among the files, it stands for a new file in the working folder, which the run may write. */
  static final Path OWN_OUTPUT = Path.of("<output>");

  static final Arguments NONE = of(List.of());

  static Arguments of(List<String> words) {
    return new Arguments(List.of(), false, words);
  }

  static Path ownOutputIn(Path folder) {
    return folder.resolve("output-for-checker");
  }

  /** The files that the run needs to read. */
  List<Path> readable() {
    return files.stream().filter(file -> !file.equals(OWN_OUTPUT)).toList();
  }

  /** All of them, for a run in this working folder. */
  List<String> in(Path folder) {
    List<String> all = new ArrayList<>();
    files.forEach(
        file ->
            all.add(
                (file.equals(OWN_OUTPUT) ? ownOutputIn(folder) : file.toAbsolutePath())
                    .toString()));
    if (namesFolder) {
      all.add(folder + "/");
    }
    all.addAll(words);
    return all;
  }
}
