package casestream.judge.program;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A command of a language's row, with placeholders such as {@code {main}}. No shell reads it, so a
 * file's name can never become more than one word.
 *
 * @param variables the words of the form {@code NAME=value} at its start
 */
public record CommandTemplate(SortedMap<String, String> variables, List<String> words) {
  public static final String TOOL = "tool";
  public static final String MAIN = "main";
  public static final String SOURCES = "sources";
  public static final String TOP_SOURCES = "top-sources";
  public static final String FLAGS = "flags";
  public static final String ENTRY_POINT = "entry-point";
  public static final String OUT = "out";
  public static final String PROGRAM = "program";
  public static final String TEMP = "temp";
  public static final String MEMORY_MIB = "memory-mib";
  public static final String STACK_KIB = "stack-kib";
  public static final String STACK_BYTES = "stack-bytes";

  private static final List<String> LISTS = List.of(SOURCES, TOP_SOURCES, FLAGS);
  private static final List<String> OF_BUILD =
      List.of(TOOL, MAIN, SOURCES, TOP_SOURCES, FLAGS, ENTRY_POINT, OUT, PROGRAM, TEMP);
  private static final List<String> OF_RUN = List.of(MEMORY_MIB, STACK_KIB, STACK_BYTES);

  private static final Pattern QUOTED = Pattern.compile("\"([^\"]*+)\"|'([^']*+)'");
  private static final Pattern WORD = Pattern.compile("(?:\"[^\"]*+\"|'[^']*+'|\\S)++");
  private static final Pattern PLACEHOLDER = Pattern.compile("(?<!\\$)\\{([\\w-]++)}");
  private static final Pattern VARIABLE = Pattern.compile("([A-Za-z_]\\w*+)=(.*)");
  private static final Pattern FOR_A_SHELL =
      Pattern.compile("(?:^|\\s)(&&|[|<>#]|2>)|(;)(?:\\s|$)");

  static CommandTemplate parse(String text) {
    List<String> words = new ArrayList<>(split(text));
    SortedMap<String, String> variables = new TreeMap<>();
    while (!words.isEmpty() && VARIABLE.matcher(words.get(0)).matches()) {
      String[] nameAndValue = words.remove(0).split("=", 2);
      variables.put(nameAndValue[0], nameAndValue[1]);
    }
    return new CommandTemplate(variables, List.copyOf(words));
  }

  /** The words of a text, without their quotes. */
  static List<String> split(String text) {
    List<String> words = new ArrayList<>();
    for (Matcher word = WORD.matcher(text); word.find(); ) {
      words.add(QUOTED.matcher(word.group()).replaceAll("$1$2"));
    }
    return words;
  }

  /** What is wrong with a text as the command of this setting. */
  static Optional<String> faultIn(String text, Setting setting) {
    Matcher operator = FOR_A_SHELL.matcher(QUOTED.matcher(text).replaceAll("_"));
    if (operator.find()) {
      return Optional.of(
          "no shell reads it, so '%s' has no meaning; for several steps write sh -c '...'"
              .formatted(operator.group().strip()));
    }
    CommandTemplate command = parse(text);
    if (command.words.isEmpty()) {
      return Optional.of("it names no program to start");
    }
    List<String> known = new ArrayList<>(setting == Setting.PROBE ? List.of(TOOL) : OF_BUILD);
    known.addAll(setting == Setting.RUN ? OF_RUN : List.of());
    for (String word : command.texts().toList()) {
      for (MatchResult used : PLACEHOLDER.matcher(word).results().toList()) {
        if (!known.contains(used.group(1))) {
          return Optional.of(
              "%s is unknown here; it may use {%s}"
                  .formatted(used.group(), String.join("}, {", known)));
        }
        if (LISTS.contains(used.group(1)) && !used.group().equals(word)) {
          return Optional.of(used.group() + " is a list, so it must be a word of its own");
        }
      }
    }
    return Optional.empty();
  }

  /** Whether a text has a quote that is never closed. */
  static boolean hasOpenQuote(String text) {
    String bare = QUOTED.matcher(text).replaceAll("");
    return bare.contains("'") || bare.contains("\"");
  }

  /** Whether it has a placeholder. */
  public boolean uses(String placeholder) {
    return texts().anyMatch(text -> text.contains("{" + placeholder + "}"));
  }

  /** Its first word, unless that has a placeholder or is a relative path. */
  public Optional<String> namedProgram() {
    return words.stream()
        .findFirst()
        .filter(word -> !PLACEHOLDER.matcher(word).find() && word.indexOf('/') <= 0);
  }

  /** The command with its placeholders replaced. A word is left out if one of its own is empty. */
  public CommandTemplate filled(Map<String, List<String>> values) {
    SortedMap<String, String> set = new TreeMap<>();
    variables.forEach((name, value) -> set.put(name, String.join(" ", fill(value, values))));
    return new CommandTemplate(
        set, words.stream().flatMap(word -> fill(word, values).stream()).toList());
  }

  private static List<String> fill(String word, Map<String, List<String>> values) {
    Matcher placeholder = PLACEHOLDER.matcher(word);
    StringBuilder filled = new StringBuilder();
    while (placeholder.find()) {
      List<String> value = Objects.requireNonNull(values.get(placeholder.group(1)));
      if (value.size() != 1) {
        return value;
      }
      placeholder.appendReplacement(filled, Matcher.quoteReplacement(value.get(0)));
    }
    return List.of(placeholder.appendTail(filled).toString());
  }

  private Stream<String> texts() {
    return Stream.concat(variables.values().stream(), words.stream());
  }
}
