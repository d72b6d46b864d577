package casestream.judge.program;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A row of the {@link LanguageTable}: what a program is made of, and so how it is bundled, built
 * and run. Its {@code toString} is the same in every process, and changes with any setting.
 *
 * @param id the name that bundles store, in upper case
 * @param settings with those that it takes over from another row
 */
public record Language(String id, BuildMethod method, SortedMap<Setting, String> settings) {

  /** The ways to build and start a program. Each has a builder. */
  public enum BuildMethod {
    /** A compiler with the command line of gcc. */
    GCC(true, false),
    RUSTC(true, true),
    JAVAC(true, false),
    KOTLINC(true, false),
    PYTHON(false, true),
    /** A Checktestdata script, for our own interpreter. */
    CTD(false, true),
    /** The row's own {@code compile} and {@code run} commands. */
    TEMPLATES(false, false),
    /** A language that is known only by its name. */
    UNSUPPORTED(false, true),
    /** A folder with a {@code build} or a {@code run} script. */
    SCRIPTS(false, false),
    /** A file that is run as it is. */
    EXECUTABLE(false, true),
    /** A command line, which has no files. */
    COMMAND(false, true);

    private final boolean isCompiler;
    private final boolean hasOneEntry;

    BuildMethod(boolean isCompiler, boolean hasOneEntry) {
      this.isCompiler = isCompiler;
      this.hasOneEntry = hasOneEntry;
    }
  }

  /** The ways to name a local file in a source. {@link Dependencies} reads each. */
  public enum Imports {
    NONE,
    C_HEADERS,
    PYTHON_MODULES,
    RUST_MODULES,
    JAVASCRIPT_MODULES,
    HASKELL_MODULES,
    RUBY_FILES
  }

  /** Keeps its own copy of the settings. */
  public Language {
    settings = Collections.unmodifiableSortedMap(new TreeMap<>(settings));
  }

  /** One that has no row. */
  static Language withoutRow(String id, BuildMethod method) {
    return new Language(id, method, new TreeMap<>(Map.of(Setting.TITLE, id)));
  }

  /** Its id as the table and the user spell it. */
  public String name() {
    return id.toLowerCase(Locale.ROOT);
  }

  /** Its name in messages. */
  public String title() {
    return text(Setting.TITLE).orElse(name());
  }

  /** Its code in the ICPC package format. */
  public String code() {
    return text(Setting.CODE).orElse(name());
  }

  /** All that the user may call it. */
  public List<String> names() {
    List<String> names = new ArrayList<>(List.of(name(), code()));
    names.addAll(words(Setting.ALIASES));
    return names.stream().map(name -> name.toLowerCase(Locale.ROOT)).distinct().toList();
  }

  /** Those of its source files, without the dot. */
  public List<String> extensions() {
    return words(Setting.EXTENSIONS);
  }

  /** The compilers or interpreters to look for on the {@code PATH}, best first. */
  public List<String> tools() {
    return words(Setting.TOOLS);
  }

  /** The compiler's flags that come before the user's. */
  public List<String> defaultFlags() {
    return words(Setting.FLAGS);
  }

  /** The programs that its commands start by name. */
  public List<String> namedPrograms() {
    return Stream.of(Setting.COMPILE, Setting.RUN)
        .flatMap(setting -> command(setting).flatMap(CommandTemplate::namedProgram).stream())
        .distinct()
        .toList();
  }

  /** A setting, unless it is missing or empty. */
  public Optional<String> text(Setting setting) {
    return Optional.ofNullable(settings.get(setting)).filter(value -> !value.isEmpty());
  }

  /** A setting that is a list. */
  public List<String> words(Setting setting) {
    return CommandTemplate.split(settings.getOrDefault(setting, ""));
  }

  /** A setting that is a command. */
  public Optional<CommandTemplate> command(Setting setting) {
    return text(setting).map(CommandTemplate::parse);
  }

  /** The first match in {@code stderr} of a setting that is a pattern. */
  public Optional<Matcher> find(Setting setting, String stderr) {
    return text(setting)
        .filter(pattern -> !stderr.isEmpty())
        .map(pattern -> Pattern.compile(pattern, Pattern.MULTILINE).matcher(stderr))
        .filter(Matcher::find);
  }

  /** Whether a file has one of its extensions. */
  public boolean hasSource(String fileName) {
    return extensions().stream().anyMatch(end -> fileName.endsWith("." + end));
  }

  /** Whether it is made of source files, and is no script, executable or command. */
  public boolean hasSources() {
    return method != BuildMethod.SCRIPTS
        && method != BuildMethod.EXECUTABLE
        && method != BuildMethod.COMMAND;
  }

  /** Whether {@code --debug} adds checks to its builds. */
  public boolean hasDebugChecks() {
    return method.isCompiler;
  }

  Imports imports() {
    return Setting.spelt(settings.getOrDefault(Setting.IMPORTS, ""), Imports.values())
        .orElse(Imports.NONE);
  }

  boolean takesHeaders() {
    return imports() == Imports.C_HEADERS;
  }

  /** Whether its tool must be told which source is the main one. */
  boolean needsMainFile() {
    return method.hasOneEntry || uses(CommandTemplate.MAIN);
  }

  /** Whether its tool is given every source of a folder. */
  boolean takesAllSources() {
    return method == BuildMethod.TEMPLATES
        ? uses(CommandTemplate.SOURCES) || uses(CommandTemplate.TOP_SOURCES) || !needsMainFile()
        : !method.hasOneEntry;
  }

  /** Those of the user's flags that its compiler, if it has one, should get. */
  List<String> flagsAmong(List<String> flags) {
    if (!method.isCompiler && !uses(CommandTemplate.FLAGS)) {
      return List.of();
    }
    return takesHeaders() ? flags : Dependencies.withoutFolders(flags);
  }

  private boolean uses(String placeholder) {
    return command(Setting.COMPILE).filter(command -> command.uses(placeholder)).isPresent()
        || command(Setting.RUN).filter(command -> command.uses(placeholder)).isPresent();
  }
}
