package casestream.pipeline.generate;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.pipeline.files.OutputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The record, kept in {@code data/}, of the files that casestream wrote there and of how it got
 * them. It names nothing outside the package, so it can be copied or committed with it.
 *
 * @param files by their paths under {@code data/}
 * @param steps for each run of a program that ended well, by a hash of all that it depends on: the
 *     digests of what it made, by extension
 */
record Manifest(Map<String, Written> files, Map<String, Map<String, String>> steps) {
  static final String NAME = ".casestream-generated";

  private static final String HEADER =
      "# What 'casestream generate' wrote in this folder, and so may replace or delete.\n";

  /** No part starts with a dot, so it cannot lead out of the folder. */
  private static final String PATH = "\\w[\\w.-]*+(?:/\\w[\\w.-]*+){0,30}";

  private static final Pattern FILE = Pattern.compile("file (" + PATH + ") (" + PATH + ") (\\S+)");
  private static final Pattern STEP = Pattern.compile("step (\\w+)((?: [a-z.]++=\\w++){0,30})");

  /**
   * One file.
   *
   * @param owner the test that it is part of, or its own path
   * @param state its digest, or where it links to
   */
  record Written(String owner, String state) {}

  /** A line that is damaged is skipped, so its file counts as someone else's. */
  static Manifest read(Path data) throws IOException {
    Manifest manifest = new Manifest(new TreeMap<>(), new TreeMap<>());
    Path file = data.resolve(NAME);
    for (String line :
        Files.exists(file) ? Files.readAllLines(file, ISO_8859_1) : List.<String>of()) {
      Matcher written = FILE.matcher(line);
      Matcher step = STEP.matcher(line);
      if (written.matches()) {
        manifest.files.put(written.group(1), new Written(written.group(2), written.group(3)));
      } else if (step.matches()) {
        Map<String, String> made = new TreeMap<>();
        Stream.of(step.group(2).split(" "))
            .skip(1)
            .map(pair -> pair.split("=", 2))
            .forEach(pair -> made.put(pair[0], pair[1]));
        manifest.steps.put(step.group(1), made);
      }
    }
    return manifest;
  }

  /** Leaves the file alone if it says the same. */
  void write(Path data) throws IOException {
    if (equals(read(data))) {
      return;
    }
    StringBuilder text = new StringBuilder(HEADER);
    new TreeMap<>(files)
        .forEach(
            (path, file) -> text.append("file %s %s %s\n".formatted(path, file.owner, file.state)));
    new TreeMap<>(steps)
        .forEach(
            (key, made) -> {
              text.append("step ").append(key);
              new TreeMap<>(made)
                  .forEach(
                      (extension, digest) ->
                          text.append(' ').append(extension).append('=').append(digest));
              text.append('\n');
            });
    OutputFile.write(data.resolve(NAME), out -> out.write(text.toString().getBytes(UTF_8)));
  }
}
