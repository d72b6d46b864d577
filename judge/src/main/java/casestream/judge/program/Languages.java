package casestream.judge.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.judge.program.Language.BuildMethod;
import casestream.problems.text.SavedText;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** This process's table of languages: the built-in rows under the user's. Each is read once. */
public final class Languages {
  private static final String FILE = "languages.properties";

  /** The table without the user's file. */
  public static final LanguageTable BUILT_IN = readBuiltIn();

  /** For our own C code, which no row of the user's may change. */
  public static final Language C = BUILT_IN.byId("c").orElseThrow();

  static final Language SCRIPTS = Language.withoutRow("SCRIPTS", BuildMethod.SCRIPTS);
  static final Language EXECUTABLE = Language.withoutRow("EXECUTABLE", BuildMethod.EXECUTABLE);
  static final Language COMMAND = Language.withoutRow("COMMAND", BuildMethod.COMMAND);

  private static @Nullable LanguageTable table;

  private Languages() {}

  private static LanguageTable readBuiltIn() {
    try (InputStream in = Objects.requireNonNull(Languages.class.getResourceAsStream(FILE))) {
      return LanguageTable.EMPTY.withUnchecked(
          LanguageFile.rowsIn("built-in", new String(in.readAllBytes(), UTF_8)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Where the user may keep rows of their own. */
  public static Path userFile() {
    String config = System.getenv().getOrDefault("XDG_CONFIG_HOME", "");
    String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
    return (config.startsWith("/") ? Path.of(config) : Path.of(home, ".config"))
        .resolve("casestream")
        .resolve(FILE);
  }

  /** Throws {@link LanguageFileException} if the user's file has a mistake. */
  public static synchronized LanguageTable table() {
    if (table == null) {
      Path file = userFile();
      table = Files.exists(file, LinkOption.NOFOLLOW_LINKS) ? withRowsOf(file) : BUILT_IN;
    }
    return table;
  }

  private static LanguageTable withRowsOf(Path file) {
    try (InputStream in = SavedText.asUtf8(Files.newInputStream(file))) {
      return BUILT_IN.with(file.toString(), new String(in.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new LanguageFileException(file.toString(), "it is no file that can be read");
    }
  }

  /** The language that a bundle names. One that has no row here is unsupported. */
  static Language ofBundle(String id) {
    return Stream.of(SCRIPTS, EXECUTABLE, COMMAND)
        .filter(language -> language.id().equals(id))
        .findFirst()
        .or(() -> table().byId(id).filter(row -> row.id().equals(id)))
        .orElseGet(() -> Language.withoutRow(id, BuildMethod.UNSUPPORTED));
  }

  /** The language that a user or a package names. */
  public static Language named(String name) throws BuildException {
    return table()
        .byName(name)
        .orElseThrow(
            () ->
                BuildException.unavailable(
                    "the language '%s' is not supported; 'casestream languages' lists those that are"
                        .formatted(name)));
  }

  /** The language of a source file. */
  public static Optional<Language> ofSource(String fileName) {
    return table().ofSource(fileName);
  }
}
