package casestream.judge.program;

import casestream.judge.program.Language.BuildMethod;
import casestream.judge.program.LanguageFile.Line;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The rows of some files of languages, where a later file adds to and overrides an earlier. */
public final class LanguageTable {
  static final LanguageTable EMPTY = new LanguageTable(Map.of(), Map.of());

  private static final List<String> RESERVED = List.of("scripts", "executable", "command");

  private final Map<String, Map<Setting, Line>> lines;
  private final Map<String, String> idsByExtension;
  private final Map<String, Language> rows = new LinkedHashMap<>();

  private LanguageTable(Map<String, Map<Setting, Line>> lines, Map<String, String> idsByExtension) {
    this.lines = lines;
    this.idsByExtension = idsByExtension;
    for (String id : lines.keySet()) {
      rows.put(id, row(id, new ArrayList<>()));
    }
  }

  /** This table under the rows of a user's file. Throws {@link LanguageFileException}. */
  public LanguageTable with(String file, String text) {
    Map<String, Map<Setting, Line>> added = LanguageFile.rowsIn(file, text);
    added.values().forEach(row -> row.values().forEach(LanguageFile::check));
    LanguageTable table = withUnchecked(added);
    added.forEach((id, row) -> table.requireUsable(id, row.values().iterator().next()));
    return table;
  }

  /** The same without the checks, which would slow every start. A test checks the built-in rows. */
  LanguageTable withUnchecked(Map<String, Map<Setting, Line>> added) {
    Map<String, Map<Setting, Line>> merged = new LinkedHashMap<>(lines);
    Map<String, String> claimed = new HashMap<>();
    Map<String, String> extensions = new HashMap<>(idsByExtension);
    for (Map.Entry<String, Map<Setting, Line>> row : added.entrySet()) {
      Map<Setting, Line> own = new EnumMap<>(Setting.class);
      own.putAll(lines.getOrDefault(row.getKey(), Map.of()));
      dropNewerStandard(own, row.getValue());
      own.putAll(row.getValue());
      merged.put(row.getKey(), own);
      Line listed = row.getValue().get(Setting.EXTENSIONS);
      if (listed != null) {
        extensions.values().removeIf(row.getKey()::equals);
        Line shebang = row.getValue().get(Setting.SHEBANG);
        claim(listed, shebang != null && !shebang.value().isEmpty(), claimed);
      }
    }
    extensions.putAll(claimed);
    return new LanguageTable(merged, extensions);
  }

  /**
   * Extensions that are listed with a shebang may be shared: a source's first line then decides.
   */
  private void claim(Line listed, boolean hasShebang, Map<String, String> claimed) {
    for (String extension : CommandTemplate.split(listed.value())) {
      if (hasShebang && idsByExtension.containsKey(extension)) {
        claimed.putIfAbsent(extension, idsByExtension.get(extension));
        continue;
      }
      String other = claimed.putIfAbsent(extension, listed.id());
      if (other != null && !other.equals(listed.id()) && !hasShebang) {
        throw listed.fault("'%s' is already an extension of %s".formatted(extension, other));
      }
    }
  }

  /** Whoever sets the flags of their own judge wants what it refuses to be refused here too. */
  private static void dropNewerStandard(Map<Setting, ?> earlier, Map<Setting, Line> later) {
    if (later.containsKey(Setting.FLAGS)) {
      earlier.remove(Setting.NEWER_STANDARD);
    }
  }

  private Language row(String id, List<String> below) {
    Map<Setting, Line> own = Objects.requireNonNull(lines.get(id));
    SortedMap<Setting, String> settings = new TreeMap<>();
    Line like = own.get(Setting.LIKE);
    below.add(id);
    if (like != null && !like.value().isEmpty()) {
      String other = like.value().toLowerCase(Locale.ROOT);
      if (!lines.containsKey(other) || below.contains(other)) {
        throw like.fault(
            below.contains(other) ? "it leads in a circle" : "no row has the id '" + other + "'");
      }
      settings.putAll(row(other, below).settings());
      settings.keySet().removeIf(Setting::isOwn);
      dropNewerStandard(settings, own);
    }
    own.forEach((setting, line) -> settings.put(setting, line.value()));
    BuildMethod method =
        Setting.spelt(settings.getOrDefault(Setting.METHOD, ""), BuildMethod.values())
            .filter(named -> settings.getOrDefault(Setting.RUN, "").isEmpty())
            .orElse(BuildMethod.TEMPLATES);
    return new Language(id.toUpperCase(Locale.ROOT), method, settings);
  }

  private void requireUsable(String id, Line first) {
    Optional<String> fault = faultIn(Objects.requireNonNull(rows.get(id)));
    if (fault.isPresent()) {
      throw new LanguageFileException(first.place(), fault.get().replace("ID", id));
    }
  }

  private static Optional<String> faultIn(Language row) {
    boolean usesTool =
        Stream.of(Setting.COMPILE, Setting.RUN, Setting.PROBE)
            .flatMap(setting -> row.command(setting).stream())
            .anyMatch(command -> command.uses(CommandTemplate.TOOL));
    boolean isTemplates = row.method() == BuildMethod.TEMPLATES;
    if (RESERVED.contains(row.name())) {
      return Optional.of("the id 'ID' is reserved");
    }
    if (row.extensions().isEmpty()) {
      return Optional.of("ID is no built-in language, so it needs ID.extensions or ID.like");
    }
    if (row.text(Setting.RUN).isEmpty() && (isTemplates || row.text(Setting.COMPILE).isPresent())) {
      return Optional.of("ID.run is missing: the command that starts a program");
    }
    if (row.tools().isEmpty() && (usesTool || row.hasDebugChecks())) {
      return Optional.of("ID.tools is missing: the compiler or interpreter to look for");
    }
    return Optional.of("ID.run starts what a compiler made, but ID.compile is missing")
        .filter(fault -> isTemplates && row.text(Setting.COMPILE).isEmpty() && runsOutput(row));
  }

  private static boolean runsOutput(Language row) {
    return row.command(Setting.RUN)
        .filter(run -> run.uses(CommandTemplate.PROGRAM) || run.uses(CommandTemplate.OUT))
        .isPresent();
  }

  /** In the order of the files. */
  public List<Language> rows() {
    return List.copyOf(rows.values());
  }

  /** The row with this id, in any case. */
  public Optional<Language> byId(String id) {
    return Optional.ofNullable(rows.get(id.toLowerCase(Locale.ROOT)));
  }

  /** The row with this id, or else the first with this code of the package format or this alias. */
  public Optional<Language> byName(String name) {
    String wanted = name.toLowerCase(Locale.ROOT);
    return byId(name)
        .or(() -> rows.values().stream().filter(row -> row.names().contains(wanted)).findFirst());
  }

  /** The language that a file's extension chooses. */
  public Optional<Language> ofSource(String fileName) {
    int dot = fileName.lastIndexOf('.');
    return Optional.ofNullable(dot < 0 ? null : idsByExtension.get(fileName.substring(dot + 1)))
        .map(rows::get);
  }

  /** The names that choose a language. */
  public List<String> namesOf(Language language) {
    return language.names().stream()
        .filter(name -> byName(name).equals(Optional.of(language)))
        .toList();
  }

  /** The extensions that choose a language. */
  public List<String> extensionsOf(Language language) {
    return language.extensions().stream()
        .filter(extension -> language.name().equals(idsByExtension.get(extension)))
        .toList();
  }
}
