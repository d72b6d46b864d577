package casestream.pipeline.samples;

import casestream.avro.VerdictCode;
import casestream.judge.compare.DefaultComparison;
import casestream.judge.run.Role;
import casestream.packages.files.FileNames;
import casestream.packages.files.FolderTree;
import casestream.packages.folder.SampleFolder;
import casestream.packages.model.Sample;
import casestream.pipeline.encoding.SavedTests;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.messages.IoErrors;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.Severity;
import casestream.pipeline.programs.Subject;
import casestream.pipeline.verdicts.Finding;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** Adds the failures of a stress run to its program's samples. It never replaces a file. */
public record SampleSaver(Subject subject, Listener listener) {
  /**
   * What became of some findings.
   *
   * @param inputs the samples that now hold them, new or not
   * @param remarks for the user: where each went, or why it was left out
   * @param severity UNFINISHED if one could not be written
   */
  public record Saved(List<Path> inputs, List<String> remarks, Severity severity) {}

  /** A failure to write is reported and not thrown, so that the findings are still printed. */
  public Saved save(List<Finding> findings) {
    List<Path> inputs = new ArrayList<>();
    List<String> remarks = new ArrayList<>();
    try {
      for (Finding finding : findings) {
        if (finding.verdict() == VerdictCode.JE) {
          remarks.add("no sample was added for the JE, which is not the program's fault");
        } else {
          inputs.add(add(finding, remarks));
        }
      }
      return new Saved(inputs, remarks, Severity.NONE);
    } catch (IOException | BadInputException e) {
      String why = e instanceof IOException io ? IoErrors.describe(io) : e.getMessage();
      listener.warning("cannot add the failure to the samples: " + why);
      return new Saved(inputs, remarks, Severity.UNFINISHED);
    }
  }

  private Path add(Finding finding, List<String> remarks) throws IOException {
    SampleFolder folder = SampleSearch.usual(subject.program());
    for (Sample sample : folder.samples()) {
      if (hasSameInput(sample, finding)) {
        remarks.add(
            sample.input() + " already holds this input" + complete(sample, finding, folder));
        return sample.input();
      }
    }
    Files.createDirectories(folder.path().toAbsolutePath());
    String name = freeName(folder.path(), finding);
    Path input = folder.path().resolve(name + ".in");
    if (hasAnswer(finding)) {
      // The answer goes first, or a watching test would run the input without it.
      Path answer = Files.copy(finding.expected(), answerBeside(input, folder));
      Files.copy(finding.input(), input);
      remarks.add("added the sample %s, with its answer in %s".formatted(input, answer));
    } else if (isInteractive()) {
      Files.copy(finding.input(), input);
      remarks.add("added the sample " + input);
    } else {
      Files.copy(finding.input(), input);
      remarks.add(
          "added the sample %s; no answer is known, so %s until you write %s"
              .formatted(
                  input,
                  hasChecker() ? "the checker gets an empty one" : "its output is not checked",
                  answerBeside(input, folder)));
    }
    return input;
  }

  private static boolean hasSameInput(Sample sample, Finding finding) throws IOException {
    try (InputStream known = SavedTests.input(sample.input());
        InputStream found = SavedTests.input(finding.input())) {
      return IOUtils.contentEquals(known, found);
    }
  }

  /** Gives a known sample the answer that it lacks. Returns what to add to the remark on it. */
  private String complete(Sample sample, Finding finding, SampleFolder folder) throws IOException {
    if (!hasAnswer(finding)) {
      return "";
    }
    if (sample.answer().isEmpty()) {
      return "; added its answer in "
          + Files.copy(finding.expected(), answerBeside(sample.input(), folder));
    }
    if (hasChecker() || isInteractive() || finding.origin().problem().isPresent()) {
      return "";
    }
    try (InputStream known = SavedTests.answer(sample.answer().get());
        InputStream found = SavedTests.answer(finding.expected())) {
      return DefaultComparison.parse(subject.comparison().args()).difference(known, found).isEmpty()
          ? ""
          : ", but the reference disagrees with " + sample.answer().get() + ", which was kept";
    }
  }

  /** An empty answer is a known one only if an output was rejected for differing from it. */
  private boolean hasAnswer(Finding finding) throws IOException {
    return Files.size(finding.expected()) > 0
        || (finding.verdict() == VerdictCode.WA
            && !hasChecker()
            && !isInteractive()
            && subject.jury().containsKey(Role.REFERENCE));
  }

  private boolean isInteractive() {
    return subject.jury().containsKey(Role.INTERACTOR);
  }

  private boolean hasChecker() {
    return subject.jury().containsKey(Role.CHECKER);
  }

  private static Path answerBeside(Path input, SampleFolder folder) {
    return input.resolveSibling(
        FileNames.withoutExtension(FileNames.name(input)) + folder.answerExtension());
  }

  private static String freeName(Path folder, Finding finding) throws IOException {
    for (int number = 1; ; number++) {
      String name = SavedNames.of(finding.origin().problem(), number);
      boolean isFree = true;
      for (String extension : List.of(".in", ".ans", ".out")) {
        isFree &= FolderTree.spellings(folder, name + extension).isEmpty();
      }
      if (isFree) {
        return name;
      }
    }
  }
}
