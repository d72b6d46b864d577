package casestream.packages.folder;

import casestream.packages.files.FileNames;
import casestream.packages.files.FolderLister;
import casestream.packages.files.TestFiles;
import casestream.packages.files.Warnings;
import casestream.packages.model.PackageException;
import casestream.packages.model.Sample;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A plain folder as a contestant keeps it: it may be empty or missing, and an input may lack its
 * answer.
 *
 * @param samples by name, with numbers in numeric order
 * @param warnings what was skipped, each as {@code FILE: cause}
 */
public record SampleFolder(Path path, List<Sample> samples, List<String> warnings) {
  /** Reads a folder that holds only samples, at any depth. */
  public static SampleFolder read(Path folder) throws IOException, PackageException {
    Warnings warnings = new Warnings();
    return of(folder, FolderLister.ofPlainFolder(warnings).files(folder), warnings);
  }

  /** Reads the samples that lie among sources. The subfolders may belong to other problems. */
  public static SampleFolder amongSources(Path folder) throws IOException, PackageException {
    Warnings warnings = new Warnings();
    return of(folder, FolderLister.ofPlainFolder(warnings).testFilesIn(folder), warnings);
  }

  private static SampleFolder of(Path folder, List<Path> listed, Warnings warnings)
      throws PackageException {
    TestFiles files = new TestFiles(folder, listed);
    List<Sample> samples = new ArrayList<>(files.samples(PlainFolder.ANSWER_EXTENSIONS));
    NumberedTests.among(folder, listed).samples().stream()
        .filter(sample -> sample.answer().isPresent())
        .forEach(samples::add);
    samples.sort(TestFiles.SAMPLE_ORDER);
    Set<Path> answers =
        samples.stream().flatMap(sample -> sample.answer().stream()).collect(Collectors.toSet());
    for (String extension : PlainFolder.ANSWER_EXTENSIONS) {
      PlainFolder.warnOfUnused(files, files.unused(answers, extension), warnings);
    }
    return new SampleFolder(folder, samples, warnings.lines());
  }

  /** For a new answer: that of the others, or else the one that online-judge-tools reads. */
  public String answerExtension() {
    return samples.stream()
            .flatMap(sample -> sample.answer().stream())
            .anyMatch(answer -> FileNames.hasExtension(answer, ".ans"))
        ? ".ans"
        : ".out";
  }
}
