package casestream.judge.build;

import casestream.judge.program.BuildException;
import casestream.sandbox.Cancellation;
import casestream.sandbox.SearchPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Compiles C and C++, and links statically where that works. */
final class GccBuilder implements Builder {
  private static final String RULE = "casestream-read: ";

  /**
   * The compiler prints a make rule with each source's headers, and the linker each of its files.
   */
  private static final List<String> LAST_FLAGS =
      List.of("-I.", "-lm", "-MD", "-MF", "-", "-MT", "casestream-read", "-Wl,-t");

  /** Loading libstdc++ is most of a tiny process's cost. Older glibc needs all of libpthread. */
  private static final List<String> STATIC =
      List.of("-static", "-Wl,--whole-archive", "-lpthread", "-Wl,--no-whole-archive");

  private static final List<String> DEBUG =
      List.of(
          "-O1",
          "-g",
          "-fno-omit-frame-pointer",
          "-fsanitize=address,undefined,float-cast-overflow",
          "-fno-sanitize-recover=all",
          "-D_GLIBCXX_DEBUG",
          "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG");

  /** A compiler does not list what its assembler reads, nor a file that it looked for in vain. */
  private static final Pattern UNLISTED =
      Pattern.compile("\\.incbin|__has_include\\s*+\\(\\s*+[\"<]/");

  private static final Pattern LINK_FAILURE = Pattern.compile("\\bld\\b|linker|-static");

  /** Older linkers print {@code -lm (PATH)}, {@code (PATH)MEMBER} or {@code PATH(MEMBER)}. */
  private static final Pattern LINKED =
      Pattern.compile("(?:-l\\S+ )?\\((.+)\\)\\S*|(.+?)(?:\\(\\S+\\))?");

  @Override
  public BuildInputs build(BuildFolder folder, Cancellation cancellation)
      throws IOException, BuildException {
    Set<Path> read = folder.filesElsewhere(filesIn(compile(folder, cancellation)));
    read.addAll(searchedFolders(folder, read));
    boolean hasUnlisted =
        folder.bundle().files().values().stream()
            .anyMatch(file -> UNLISTED.matcher(file.content()).find());
    return new BuildInputs(read, !hasUnlisted);
  }

  private static String compile(BuildFolder folder, Cancellation cancellation)
      throws IOException, BuildException {
    if (folder.bundle().debug()) {
      // At a random address, a program can collide with the memory that older sanitizers reserve.
      List<String> first = new ArrayList<>(SearchPath.ON_LINUX ? List.of("-no-pie") : List.of());
      first.addAll(DEBUG);
      return folder.compileBinary(first, LAST_FLAGS, cancellation);
    }
    if (folder.hasFlag("-fsanitize")) {
      return folder.compileBinary(List.of("-g"), LAST_FLAGS, cancellation);
    }
    if (SearchPath.ON_LINUX) {
      try {
        return folder.compileBinary(
            List.of(), Stream.concat(LAST_FLAGS.stream(), STATIC.stream()).toList(), cancellation);
      } catch (BuildException e) {
        if (!LINK_FAILURE.matcher(String.valueOf(e.getMessage())).find()) {
          throw e;
        }
      }
    }
    return folder.compileBinary(List.of(), LAST_FLAGS, cancellation);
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

  @Override
  public Path runsFrom(BuildFolder folder) {
    return folder.binary();
  }

  @Override
  public Invocation invocation(BuildFolder folder) {
    List<String> words = List.of(folder.binary().toString());
    return Invocation.of(call -> call.after(words));
  }
}
