package casestream.packages.icpc;

import casestream.packages.files.FileNames;
import casestream.packages.files.FolderLister;
import casestream.packages.files.FolderTree;
import casestream.packages.files.Warnings;
import casestream.packages.model.Expectation;
import casestream.packages.model.PackageException;
import casestream.packages.model.Requirement;
import casestream.packages.model.Submission;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the example submissions, and what is expected of each. */
final class Submissions {
  private static final Map<String, String> LABELS =
      Map.of(
          "accepted",
          "AC",
          "wrong_answer",
          "WA",
          "time_limit_exceeded",
          "TLE",
          "run_time_error",
          "RTE");

  private Submissions() {}

  static List<Submission> read(
      Path root, FormatVersion version, FolderLister lister, Warnings warnings)
      throws IOException, PackageException {
    SubmissionRules rules =
        SubmissionRules.read(FolderTree.child(root, "submissions.yaml"), version, warnings);
    List<Submission> submissions = new ArrayList<>();
    for (Path folder : lister.programs(root)) {
      if (!Files.isDirectory(folder)) {
        warnings.add(folder, "not judged: it is in no folder such as accepted/");
      }
      String kind = FileNames.name(folder);
      for (Path program : lister.programs(folder)) {
        String name = kind + "/" + FileNames.name(program);
        List<Requirement> requirements = rules.requirements(kind, name);
        Optional<String> obstacle =
            requirements.isEmpty()
                ? Optional.of("the package expects no verdict of " + kind + "/")
                : rules.obstacle(name);
        if (obstacle.isPresent()) {
          warnings.add(program, "not judged: " + obstacle.get());
        } else {
          submissions.add(
              new Submission(
                  name, program, new Expectation(LABELS.getOrDefault(kind, kind), requirements)));
        }
      }
    }
    submissions.sort(Comparator.comparing(submission -> !submission.expected().isAccepted()));
    return List.copyOf(submissions);
  }
}
