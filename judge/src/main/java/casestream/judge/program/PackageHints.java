package casestream.judge.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a problem package says about one of its programs, in the terms of the ICPC format.
 *
 * @param language a code of that format, or an id of the table; it overrides the extension
 * @param entryPoint the main file or, in Java, Kotlin and C#, the main class
 * @param includes the package's {@code include/} folder, which is only for submissions
 * @param constants by {@code name}, and their variants by {@code name.variant}
 * @param isOutsider whether the program is not the package's own, so that only its included files
 *     get the constants
 */
public record PackageHints(
    Optional<String> language,
    Optional<String> entryPoint,
    Optional<Path> includes,
    Map<String, String> constants,
    boolean isOutsider) {
  public static final PackageHints NONE =
      new PackageHints(Optional.empty(), Optional.empty(), Optional.empty(), Map.of());

  private static final Pattern CONSTANT = Pattern.compile("\\{\\{(\\w++)(\\.\\w++)?}}");

  /** Those of one of the package's own programs. */
  public PackageHints(
      Optional<String> language,
      Optional<String> entryPoint,
      Optional<Path> includes,
      Map<String, String> constants) {
    this(language, entryPoint, includes, constants, false);
  }

  /** Those of a program that is judged on the package, and is no part of it. */
  public static PackageHints ofOutsider(Optional<Path> includes, Map<String, String> constants) {
    return new PackageHints(Optional.empty(), Optional.empty(), includes, constants, true);
  }

  /** The same with another language, if one is given. */
  public PackageHints withLanguage(Optional<String> other) {
    return new PackageHints(other.or(() -> language), entryPoint, includes, constants, isOutsider);
  }

  /** The folder whose files are copied over those of a program in this language. */
  Optional<Path> includedFor(Language own) {
    return includes.flatMap(
        folder ->
            Stream.of(folder.resolve(own.code()), folder.resolve("default"))
                .filter(Files::isDirectory)
                .findFirst());
  }

  /** A file's content, with a character for each byte, after its constants have been replaced. */
  String withConstants(String content) {
    if (constants.isEmpty() || content.indexOf('\0') >= 0) {
      return content;
    }
    return CONSTANT
        .matcher(content)
        .replaceAll(
            used -> {
              String variant = used.group(2) == null ? ".value" : used.group(2);
              String value = constants.get(used.group(1) + variant);
              if (value == null && variant.equals(".value")) {
                value = constants.get(used.group(1));
              }
              return Matcher.quoteReplacement(
                  value == null ? used.group() : new String(value.getBytes(UTF_8), ISO_8859_1));
            });
  }
}
