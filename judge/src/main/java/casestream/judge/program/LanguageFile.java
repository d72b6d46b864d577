package casestream.judge.program;

import casestream.judge.program.Language.BuildMethod;
import casestream.judge.program.Language.Imports;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a properties file whose lines have the form {@code ID.KEY = VALUE}. */
final class LanguageFile {
  static final Pattern ID = Pattern.compile("[A-Za-z][\\w+#-]{0,39}");

  /** One setting, and the file and line that gave it. */
  record Line(String place, String id, Setting setting, String value) {
    LanguageFileException fault(String cause) {
      return new LanguageFileException(place, id + "." + setting.key() + ": " + cause);
    }
  }

  private LanguageFile() {}

  /** The lines of each row, by its id in lower case, in the order of the file. */
  static Map<String, Map<Setting, Line>> rowsIn(String file, String text) {
    Map<String, Map<Setting, Line>> rows = new LinkedHashMap<>();
    // Flags that are copied from a web page often have no-break spaces between them.
    List<String> lines = text.replace('\u00a0', ' ').lines().toList();
    for (int index = 0; index < lines.size(); index++) {
      // Properties tells no line numbers, so it is given one line at a time.
      Properties parsed = load(lines.get(index));
      for (String key : parsed.stringPropertyNames()) {
        Line line = line(file + ":" + (index + 1), key, parsed.getProperty(key).strip());
        Line earlier =
            rows.computeIfAbsent(line.id, id -> new EnumMap<>(Setting.class))
                .put(line.setting, line);
        if (earlier != null) {
          throw line.fault("it is already set at " + earlier.place);
        }
      }
    }
    return rows;
  }

  /** Backslashes are doubled, so that patterns can be written as they are. */
  private static Properties load(String line) {
    Properties parsed = new Properties();
    try {
      parsed.load(new StringReader(line.replace("\\", "\\\\")));
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return parsed;
  }

  private static Line line(String place, String key, String value) {
    int dot = key.indexOf('.');
    if (dot < 0 || !ID.matcher(key.substring(0, dot)).matches()) {
      throw new LanguageFileException(
          place, "expected ID.KEY = VALUE, as in 'lua.extensions = lua', but found '" + key + "'");
    }
    String word = key.substring(dot + 1);
    Setting setting =
        Setting.spelt(word.toLowerCase(Locale.ROOT), Setting.values())
            .orElseThrow(
                () ->
                    new LanguageFileException(
                        place, "the key " + notAmong(word, Stream.of(Setting.values()))));
    return new Line(place, key.substring(0, dot).toLowerCase(Locale.ROOT), setting, value);
  }

  /** Refuses a line whose value cannot be that of its key. An empty one removes a setting. */
  static void check(Line line) {
    Optional<String> fault = line.value.isEmpty() ? Optional.empty() : faultIn(line);
    if (fault.isPresent()) {
      throw line.fault(fault.get());
    }
  }

  private static Optional<String> faultIn(Line line) {
    String value = line.value;
    if (value.chars().anyMatch(c -> c == '\uFFFD' || (c < ' ' && c != '\t'))) {
      return Optional.of("it is not text in UTF-8");
    }
    return switch (line.setting) {
      case TITLE -> Optional.empty();
      case SHEBANG, OUT_OF_MEMORY, CRASH, THREAD_CRASH -> faultInPattern(value);
      case METHOD -> faultInChoice(value, methodsOfRows());
      case IMPORTS -> faultInChoice(value, List.of(Imports.values()));
      case REUSE -> unless(value.matches("(?i)true|false"), "expected true or false");
      case RUNTIME_MIB -> unless(value.matches("\\d{1,4}"), "expected a whole number under 10000");
      case EXTENSIONS ->
          unless(
              value.matches("[\\w+-]++(\\s++[\\w+-]++)*+"),
              "expected extensions without dots, commas or quotes, as in 'cc cpp'");
      case READS ->
          unless(
              CommandTemplate.split(value).stream().allMatch(path -> path.startsWith("/")),
              "expected paths that start with /");
      default -> faultInWords(line);
    };
  }

  private static Optional<String> faultInWords(Line line) {
    if (CommandTemplate.hasOpenQuote(line.value)) {
      return Optional.of("a quote is never closed");
    }
    if (line.value.matches("([\"'])[^\"']* [-{][^\"']*\\1")) {
      return Optional.of("the quotes make one word of it; write it without them");
    }
    if (line.value.endsWith("\\")) {
      return Optional.of("a value cannot go on in the next line");
    }
    return List.of(Setting.COMPILE, Setting.RUN, Setting.PROBE).contains(line.setting)
        ? CommandTemplate.faultIn(line.value, line.setting)
        : unless(!line.value.matches(".*\\s#.*"), "a comment needs a line of its own");
  }

  private static List<BuildMethod> methodsOfRows() {
    List<BuildMethod> methods = new ArrayList<>(List.of(BuildMethod.values()));
    methods.removeIf(method -> !Language.withoutRow("", method).hasSources());
    return methods;
  }

  private static Optional<String> faultInChoice(String value, List<? extends Enum<?>> choices) {
    return unless(
        choices.stream().anyMatch(choice -> Setting.spelling(choice).equals(value)),
        notAmong(value, choices.stream()));
  }

  private static String notAmong(String word, Stream<? extends Enum<?>> choices) {
    return "'%s' is none of %s"
        .formatted(word, choices.map(Setting::spelling).collect(Collectors.joining(", ")));
  }

  private static Optional<String> faultInPattern(String value) {
    try {
      Pattern.compile(value);
      return Optional.empty();
    } catch (PatternSyntaxException e) {
      return Optional.of("it is no regular expression: " + e.getDescription());
    }
  }

  private static Optional<String> unless(boolean holds, String fault) {
    return holds ? Optional.empty() : Optional.of(fault);
  }
}
