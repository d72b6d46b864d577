package casestream.packages.icpc;

import casestream.packages.files.FileNames;
import casestream.packages.files.FolderLister;
import casestream.packages.files.FolderTree;
import casestream.packages.files.Warnings;
import casestream.packages.model.Expectation;
import casestream.packages.model.PackageException;
import casestream.packages.model.Rule;
import casestream.packages.model.Scoring;
import casestream.packages.model.Submission;
import casestream.packages.model.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the example submissions, and what is expected of each. */
record Submissions(
    FormatVersion version,
    List<TestCase> tests,
    Optional<Scoring> scoring,
    FolderLister lister,
    Warnings warnings) {

  private static final Map<String, String> LABELS =
      Map.of(
          "accepted", "AC",
          "wrong_answer", "WA",
          "time_limit_exceeded", "TLE",
          "run_time_error", "RTE",
          "partially_accepted", "partial");

  List<Submission> read(Path root) throws IOException, PackageException {
    Path file = FolderTree.child(root, "submissions.yaml");
    if (version == FormatVersion.LEGACY && Files.exists(file)) {
      warnings.add(file, "ignored, because the legacy format has no such file");
    }
    SubmissionsYaml yaml =
        new SubmissionsYaml(
            version == FormatVersion.LEGACY
                ? new YamlMap(file, Map.of())
                : YamlMap.read(file, Map.of()),
            new RuleReader(version, tests, scoring, warnings));
    List<Submission> submissions = new ArrayList<>();
    List<String> names = new ArrayList<>();
    for (Path folder : lister.programs(root)) {
      if (!Files.isDirectory(folder)) {
        warnings.add(folder, "not judged: it is in no folder such as accepted/");
      }
      String kind = FileNames.name(folder);
      for (Path program : lister.programs(folder)) {
        String name = kind + "/" + FileNames.name(program);
        names.add(name);
        Optional<List<Rule>> rules = yaml.rules(kind, name);
        if (rules.isEmpty()) {
          warnings.add(program, "not judged: the package expects no verdict of " + kind + "/");
        } else {
          submissions.add(
              new Submission(
                  "submissions/" + name,
                  yaml.source(name, program),
                  new Expectation(
                      yaml.redefines(kind) ? kind : LABELS.getOrDefault(kind, kind), rules.get())));
        }
      }
    }
    for (String pattern : yaml.patternsMatchingNone(names)) {
      warnings.add(file, "the pattern " + pattern + " matches no submission");
    }
    submissions.sort(Submission.ACCEPTED_FIRST);
    return List.copyOf(submissions);
  }
}
