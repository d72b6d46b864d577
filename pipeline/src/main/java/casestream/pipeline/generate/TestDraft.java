package casestream.pipeline.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.packages.generators.PlannedTest;
import casestream.pipeline.files.InputFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** One test while it is built: the files that it has so far. */
final class TestDraft {
  /** How far it has come. */
  enum State {
    NEEDS_GENERATOR,
    /** It has its input, or is waiting for the test that it links to. */
    OPEN,
    WHOLE,
    FAILED
  }

  private final PlannedTest test;
  private final Map<String, Content> files = new TreeMap<>();
  private State state;

  /** Starts with the files that are copied or written out. */
  TestDraft(PlannedTest test, DataFolder data) throws IOException {
    this.test = test;
    state = test.generator().isPresent() ? State.NEEDS_GENERATOR : State.OPEN;
    for (Map.Entry<String, Path> file : test.copied().entrySet()) {
      InputFiles.requireFits(file.getValue());
      files.put(file.getKey(), Content.of(file.getValue()));
    }
    for (Map.Entry<String, String> text : test.texts().entrySet()) {
      files.put(text.getKey(), data.stage(out -> out.write(text.getValue().getBytes(UTF_8))));
    }
  }

  PlannedTest test() {
    return test;
  }

  State state() {
    return state;
  }

  void setState(State next) {
    state = next;
  }

  /** By extension. */
  Map<String, Content> files() {
    return files;
  }

  Optional<Content> file(String extension) {
    return Optional.ofNullable(files.get(extension));
  }

  /** Adds those of these files that it lacks. */
  void add(Map<String, Content> more) {
    more.forEach(files::putIfAbsent);
  }

  /** Its files in {@code data/}, once it is whole. */
  FileSet fileSet() {
    Path folder = Path.of(test.group());
    Map<String, FileSet.Entry> entries = new TreeMap<>();
    files.forEach(
        (extension, content) -> {
          Optional<String> target =
              test.original()
                  .map(original -> original + "." + extension)
                  .or(
                      () ->
                          Optional.ofNullable(test.links().get(extension))
                              .map(other -> test.name() + "." + other));
          entries.put(
              test.name() + "." + extension,
              new FileSet.Entry(
                  content, target.map(path -> folder.relativize(Path.of(path)).toString())));
        });
    return new FileSet(test.name(), entries);
  }
}
