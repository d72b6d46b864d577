package casestream.judge.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import casestream.problems.text.SavedText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells a program's language from the names and the first bytes of its files. */
final class LanguageChoice {
  /** A script with an interpreter, ELF, and Mach-O for one or for several processors. */
  private static final Pattern RUNNABLE =
      Pattern.compile(
          "#!|\\x7fELF|[\\xce\\xcf]\\xfa\\xed\\xfe|\\xca\\xfe\\xba\\xbe\\x00\\x00\\x00[\\x01-\\x09]");

  private LanguageChoice() {}

  /**
   * The system would give any other file with its run bit set to the shell, so an executable must
   * look like one, or be named like a shell script.
   */
  static Language ofFile(Path file, Path given) throws IOException, BuildException {
    Optional<Language> language = Languages.ofSource(name(file));
    if (language.isPresent()) {
      return language.get();
    }
    String start;
    try (InputStream in = Files.newInputStream(file)) {
      start = new String(in.readNBytes(256), ISO_8859_1);
    }
    boolean isText = start.indexOf('\0') < 0;
    if (start.startsWith("MZ") && !isText) {
      throw BuildException.unavailable(
          given + ": a Windows program is not supported; give its source instead");
    }
    boolean isExecutable = Files.isExecutable(file);
    if (isExecutable
        && (RUNNABLE.matcher(start).lookingAt()
            || (isText && name(file).matches("[^.]*|.*\\.(ba)?sh")))) {
      return Languages.EXECUTABLE;
    }
    throw BuildException.unavailable(
        "%s: %s, and not in a supported language; 'casestream languages' lists those"
            .formatted(
                given,
                isExecutable
                    ? "neither machine code nor a script with a #! line"
                    : "not executable"));
  }

  /** The one language of a folder's sources. */
  static Language ofFolder(Collection<Path> files, Path given) throws BuildException {
    Set<Language> languages = new HashSet<>();
    files.forEach(file -> Languages.ofSource(name(file)).ifPresent(languages::add));
    List<String> covered =
        languages.stream().flatMap(one -> one.words(Setting.ALSO_COMPILES).stream()).toList();
    languages.removeIf(one -> covered.contains(one.name()));
    if (languages.size() > 1) {
      // A validator's folder may keep a Checktestdata script beside its real sources.
      languages.removeIf(one -> one.method() == Language.BuildMethod.CTD);
    }
    if (languages.size() != 1) {
      throw BuildException.unavailable(
          "%s: expected a run script or sources in one supported language, but found %s"
              .formatted(given, files.stream().limit(8).map(LanguageChoice::name).toList()));
    }
    return languages.iterator().next();
  }

  /** The language that a source's first line asks for, among those that share its extension. */
  static Language byShebang(Language byExtension, Path source) throws IOException {
    List<Language> others =
        Languages.table().rows().stream()
            .filter(row -> row.text(Setting.SHEBANG).isPresent() && row.hasSource(name(source)))
            .toList();
    if (others.isEmpty()) {
      return byExtension;
    }
    String first;
    try (InputStream in = SavedText.asUtf8(Files.newInputStream(source))) {
      first = new String(in.readNBytes(256), ISO_8859_1).lines().findFirst().orElse("");
    }
    return others.stream()
        .filter(row -> row.text(Setting.SHEBANG).filter(first::matches).isPresent())
        .findFirst()
        .orElse(byExtension);
  }

  static String name(Path file) {
    return String.valueOf(file.getFileName());
  }
}
