package casestream.judge.packages;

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

  static List<Submission> read(Path root, Version version, Listing listing, Warnings warnings)
      throws IOException, PackageException {
    SubmissionRules rules =
        SubmissionRules.read(root.resolve("submissions.yaml"), version, warnings);
    List<Submission> submissions = new ArrayList<>();
    for (Path folder : listing.programs(root)) {
      if (!Files.isDirectory(folder)) {
        warnings.add(folder, "not judged: it is in no folder such as accepted/");
      }
      String kind = Listing.name(folder);
      for (Path program : listing.programs(folder)) {
        String name = kind + "/" + Listing.name(program);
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
