package casestream.judge.build.builders;

import casestream.judge.build.cache.BuildFolder;
import casestream.judge.build.cache.BuildInputs;
import casestream.judge.build.tools.Access;
import casestream.judge.build.tools.NamedPaths;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the files that went into a C or C++ build, from what the compiler and the linker print. */
final class GccInputs {
  /** Puts the sources on the search path, and prints a make rule with each one's headers. */
  static final List<String> HEADER_FLAGS =
      List.of("-I.", "-MD", "-MF", "-", "-MT", "casestream-read");

  /** Has the linker print each of its files. */
  static final String LINKER_FLAG = "-Wl,-t";

  private static final String RULE = "casestream-read: ";

  /** A compiler does not list what its assembler reads, nor a file that it looked for in vain. */
  private static final Pattern UNLISTED =
      Pattern.compile("\\.incbin|__has_include\\s*+\\(\\s*+[\"<]/");

  /** Older linkers print {@code -lm (PATH)}, {@code (PATH)MEMBER} or {@code PATH(MEMBER)}. */
  private static final Pattern LINKED =
      Pattern.compile("(?:-l\\S+ )?\\((.+)\\)\\S*|(.+?)(?:\\(\\S+\\))?");

  private GccInputs() {}

  /**
   * {@code precompiled} are the inputs of a precompiled header, which the compiler does not list.
   */
  static BuildInputs of(BuildFolder folder, String printed, Set<Path> precompiled) {
    Set<Path> read = folder.filesElsewhere(filesIn(printed));
    // Another folder of the cache may be deleted, and that changes no program.
    read.removeIf(file -> file.startsWith(folder.root().getParent()));
    read.addAll(searchedFolders(folder, read));
    read.addAll(precompiled);
    boolean hasUnlisted =
        folder.bundle().files().values().stream()
            .anyMatch(file -> UNLISTED.matcher(file.content()).find());
    return new BuildInputs(read, !hasUnlisted);
  }

  private static Stream<String> filesIn(String printed) {
    return printed
        .replace("\\\n", " ")
        .lines()
        .distinct()
        .flatMap(
            line ->
                line.startsWith(RULE)
                    ? BuildInputs.filesInRule(line)
                    : Stream.of(LINKED.matcher(line).replaceFirst("$1$2"), line));
  }

  /**
   * The user's own search folders come first, so a new file in one would be read instead. The same
   * goes for a subfolder such as {@code bits}.
   */
  private static Set<Path> searchedFolders(BuildFolder folder, Set<Path> read) {
    List<Path> searched = new ArrayList<>(NamedPaths.inFlags(folder.bundle()));
    searched.add(Path.of("/usr/local/include"));
    Stream.of("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH")
        .forEach(variable -> searched.addAll(Access.foldersIn(variable)));
    Set<Path> folders = new HashSet<>(searched);
    for (Path file : read) {
      int names = file.getNameCount() - 1;
      for (int depth = 1; depth <= Math.min(2, names); depth++) {
        Path below = file.subpath(names - depth, names);
        searched.stream()
            .map(top -> top.resolve(below))
            .filter(Files::isDirectory)
            .forEach(folders::add);
      }
    }
    return folders;
  }
}
