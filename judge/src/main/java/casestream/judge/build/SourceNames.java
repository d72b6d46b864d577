package casestream.judge.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.judge.build.builders.JavaClasses;
import casestream.judge.build.cache.BuildFolder;
import casestream.judge.program.Bundle;
import casestream.judge.program.Language;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * The names by which the user knows the files that were built from the cache.
 *
 * @param root the folder of the build, with a slash
 * @param files their paths among the sources
 * @param renamed the user's name for each file that a compiler was given under another
 */
public record SourceNames(String root, Set<String> files, Map<String, String> renamed) {
  /** For a program that has no sources. */
  public static final SourceNames NONE = new SourceNames("", Set.of(), Map.of());

  static SourceNames of(BuildFolder folder) {
    Bundle bundle = folder.bundle();
    Map<String, String> renamed = new HashMap<>();
    if (bundle.language().method() == Language.BuildMethod.JAVAC) {
      for (String entry : bundle.entries()) {
        JavaClasses.publicType(new String(bundle.member(entry).bytes(), UTF_8))
            .ifPresent(type -> renamed.put(type + ".java", FilenameUtils.getName(entry)));
      }
    }
    return new SourceNames(folder.root() + "/", bundle.files().keySet(), renamed);
  }

  /** Standard error, with a character for each byte, as if the user's own files had been run. */
  public String inStderr(String stderr) {
    if (root.isEmpty() || stderr.isEmpty()) {
      return stderr;
    }
    String text =
        stderr.replace(asBytes(root + BuildFolder.SOURCES + "/"), "").replace(asBytes(root), "");
    for (Map.Entry<String, String> name : renamed.entrySet()) {
      text = text.replace(asBytes("(" + name.getKey() + ":"), asBytes("(" + name.getValue() + ":"));
    }
    return text;
  }

  /** The places in these files that a report names, each as {@code FILE:LINE}. */
  public Stream<String> placesIn(String report) {
    Map<String, String> byName = new HashMap<>();
    files.forEach(file -> byName.putIfAbsent(FilenameUtils.getName(file), file));
    if (byName.isEmpty()) {
      return Stream.empty();
    }
    String names = byName.keySet().stream().map(Pattern::quote).collect(Collectors.joining("|"));
    // Java gives no folders, and a path from the root is that of a library.
    return Pattern.compile(
            "(?<![^\\s\"'(])(?!/)(?:[^\\s\"'(]{0,300}/)?(" + names + ")(?::|\", line )(\\d+)")
        .matcher(report)
        .results()
        .map(place -> byName.get(place.group(1)) + ":" + place.group(2));
  }

  private static String asBytes(String text) {
    return new String(text.getBytes(UTF_8), ISO_8859_1);
  }
}
