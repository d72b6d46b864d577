package casestream.packages.generators;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.packages.files.SettingsFiles;
import casestream.packages.model.PackageException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Reads the lines that name a generator and its arguments.
 *
 * @param home the folder {@code generators}
 * @param defined the files of each generator that the key {@code generators} defines
 */
record GeneratorCommands(
    Path home, Map<String, List<Path>> defined, Map<String, String> constants) {
  private static final Pattern SEED = Pattern.compile("\\{seed(:[0-9]+)?}");

  /** White space, or a part of a word: in single quotes, in double quotes, escaped, or plain. */
  private static final Pattern PIECE =
      Pattern.compile(
          "[ \\t\\r\\n]++|'([^']*+)'|\"((?:[^\"\\\\]++|\\\\.)*+)\"|\\\\(.)|([^ \\t\\r\\n'\"\\\\]++)",
          Pattern.DOTALL);

  /** {@code count} is empty if the test has none. */
  GeneratorCommand read(YamlNode node, OptionalLong count, Inherited settings)
      throws PackageException {
    String line = SettingsFiles.withConstants(node.text("generate"), constants);
    if (count.isPresent()) {
      line = line.replace("{count}", Long.toString(count.getAsLong()));
    } else if (line.contains("{count}")) {
      throw node.fault("the line has {count}, but the test has no key count");
    }
    List<String> words = wordsOf(line, node);
    if (words.isEmpty()) {
      throw node.fault("expected a generator and its arguments, but found nothing");
    }
    if (SEED.matcher(line).results().count() > 1) {
      throw node.fault("a line may have {seed} only once");
    }
    String name = words.get(0);
    List<String> args =
        words.stream()
            .skip(1)
            .map(
                word ->
                    SEED.matcher(word.replace("{name}", "testcase"))
                        .replaceAll(GeneratorCommand.SEED))
            .toList();
    List<Path> files = defined.containsKey(name) ? defined.get(name) : List.of(fileAt(name, node));
    return new GeneratorCommand(
        name, files, args, seedOf(line, count.orElse(1), settings.salt()), settings.attempts());
  }

  /**
   * That of BAPCtools: the low 31 bits of a SHA-512, in which white space within the line counts.
   */
  private static long seedOf(String line, long count, String salt) {
    String text = salt + (count == 1 ? "" : ":" + (count - 1)) + line.strip();
    return new BigInteger(1, DigestUtils.sha512(text.getBytes(UTF_8))).intValue()
        & Integer.MAX_VALUE;
  }

  /** Splits a line as a shell does, and expands nothing. */
  private static List<String> wordsOf(String line, YamlNode node) throws PackageException {
    List<String> words = new ArrayList<>();
    boolean isInWord = false;
    Matcher piece = PIECE.matcher(line);
    for (int at = 0; at < line.length(); at = piece.end()) {
      if (!piece.region(at, line.length()).lookingAt()) {
        throw node.fault("a quote is not closed, or a backslash ends the line");
      }
      Optional<String> part =
          piece.group(2) != null
              ? Optional.of(piece.group(2).replaceAll("\\\\([\"\\\\])", "$1"))
              : Stream.of(piece.group(1), piece.group(3), piece.group(4))
                  .filter(Objects::nonNull)
                  .findAny();
      if (part.isPresent()) {
        words.add((isInWord ? words.remove(words.size() - 1) : "") + part.get());
      }
      isInWord = part.isPresent();
    }
    return words;
  }

  /** A file or folder that a path names from {@code generators}. */
  Path fileAt(String path, YamlNode node) throws PackageException {
    Path file = placeOf(path, node);
    if (!Files.exists(file)) {
      throw node.fault("there is no " + file);
    }
    return file;
  }

  /** The same, which need not exist. */
  Path placeOf(String path, YamlNode node) throws PackageException {
    if (path.isEmpty() || path.startsWith("/")) {
      throw node.fault("expected a path from generators/, but found '" + path + "'");
    }
    return home.resolve(path);
  }
}
