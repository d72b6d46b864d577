package casestream.judge.program;

import casestream.sandbox.SearchPath;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A command in one string. It gets a shell, which costs a process, only if it needs one. */
public record ShellCommand(String text) {
  /** Stands for a generator's seed, which otherwise goes at the end. */
  private static final String SEED = "{seed}";

  private static final String PIECE =
      "\\{seed}|'[^']*+'|\"[^\"$`\\\\]*+\"|[^\\s'\"\\\\|&;<>()$`*?\\[\\]{}~#!]++";
  private static final Pattern PIECES = Pattern.compile(PIECE);
  private static final Pattern WORD = Pattern.compile("(?:" + PIECE + ")++");
  private static final Pattern PLAIN = Pattern.compile("(?:" + PIECE + "|[ \\t])++");
  private static final Pattern SHELL_START =
      Pattern.compile("\\s*(\\w+=|(exec|exit|eval|command|\\.)(\\s|$))");
  private static final Pattern PLACES_ARGUMENTS = Pattern.compile("\\$\\{?[1-9@*]");

  /** Whether its first word is known not to name anything that can run. */
  boolean lacksItsProgram(Path folder) {
    return !needsShell() && locate(folder, SearchPath.ofUser()).isEmpty();
  }

  /** Some words with the arguments of one run: at their end or, for a seed, where they ask. */
  public static List<String> withArguments(List<String> words, List<String> args) {
    if (args.size() == 1 && words.stream().anyMatch(word -> word.contains(SEED))) {
      return words.stream().map(word -> word.replace(SEED, args.get(0))).toList();
    }
    return Stream.concat(words.stream(), args.stream()).toList();
  }

  /** The words that give the command to the shell, with these arguments. */
  public List<String> inShell(List<String> args) {
    if (args.size() == 1 && text.contains(SEED)) {
      return List.of("/bin/sh", "-c", text.replace(SEED, args.get(0)), "sh", args.get(0));
    }
    boolean placed = PLACES_ARGUMENTS.matcher(text).find();
    String script = placed || args.isEmpty() ? text : text.stripTrailing() + " \"$@\"";
    return Stream.concat(Stream.of("/bin/sh", "-c", script, "sh"), args.stream()).toList();
  }

  /**
   * The words of a command that needs no shell. A relative first word is looked up in {@code
   * folder}.
   */
  public List<String> withoutShell(@Nullable Path folder, String searchPath) throws BuildException {
    List<String> words = words();
    Optional<Path> program = locate(folder, searchPath);
    if (program.isEmpty()) {
      throw BuildException.unavailable(words.get(0) + ": no such command");
    }
    words.set(0, program.get().toString());
    return words;
  }

  public boolean needsShell() {
    return text.isBlank()
        || !PLAIN.matcher(text).matches()
        || SHELL_START.matcher(text).lookingAt();
  }

  private Optional<Path> locate(@Nullable Path folder, String searchPath) {
    String first = words().get(0);
    if (!first.contains("/")) {
      return SearchPath.findIn(searchPath, first);
    }
    Path path = folder == null ? Path.of(first) : folder.resolve(first);
    return Optional.of(path).filter(Path::isAbsolute).filter(SearchPath::isRunnable);
  }

  /** Its words without their quotes. If it needs a shell, they are only its plain parts. */
  public List<String> words() {
    List<String> words = new ArrayList<>();
    for (Matcher word = WORD.matcher(text); word.find(); ) {
      words.add(
          PIECES
              .matcher(word.group())
              .replaceAll(piece -> Matcher.quoteReplacement(bare(piece.group()))));
    }
    return words;
  }

  private static String bare(String piece) {
    boolean quoted = piece.startsWith("'") || piece.startsWith("\"");
    return quoted ? piece.substring(1, piece.length() - 1) : piece;
  }
}
