package casestream.judge.build.cache;

import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What went into a build beside its bundle.
 *
 * @param paths the files that were read, and the folders where a new file would be read instead
 * @param isComplete false if the build may have used anything else, as a script may
 */
public record BuildInputs(Set<Path> paths, boolean isComplete) {
  public static final BuildInputs NONE = new BuildInputs(Set.of(), true);
  public static final BuildInputs UNKNOWN = new BuildInputs(Set.of(), false);

  /** A word of a make rule, in which a backslash keeps a space from ending it. */
  private static final Pattern RULE_WORD = Pattern.compile("(?:\\\\ |\\S)++");

  /** The files that a compiler lists after the colon of a rule for make. */
  public static Stream<String> filesInRule(String rule) {
    return RULE_WORD
        .matcher(rule.substring(rule.indexOf(": ") + 1))
        .results()
        .map(word -> word.group().replaceAll("\\\\([ #])", "$1").replace("$$", "$"));
  }
}
