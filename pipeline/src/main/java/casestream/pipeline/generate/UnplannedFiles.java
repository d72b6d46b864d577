package casestream.pipeline.generate;

import casestream.packages.files.FileNames;
import casestream.packages.files.FolderLister;
import casestream.packages.files.TestInputs;
import casestream.packages.files.Warnings;
import casestream.packages.generators.TestPlan;
import casestream.packages.model.PackageException;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.Quantities;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds what a package's {@code data/} holds beside the files that its plan describes. */
record UnplannedFiles(TestPlan plan, Path data) {
  void warn(Listener listener) throws IOException, PackageException {
    warnOfOtherTests(listener);
    warnOfIdleSettings(listener);
  }

  /** A group that has a new number leaves its hand-written settings behind. */
  private void warnOfIdleSettings(Listener listener) throws IOException, PackageException {
    for (Path file : FolderLister.ofPackage(new Warnings()).files(data)) {
      Path folder = file.resolveSibling("");
      if (TestPlan.GROUP_FILES.contains(FileNames.name(file))
          && !folder.equals(data)
          && !plan.groups().contains(data.relativize(folder).toString())
          && TestInputs.under(folder).isEmpty()) {
        listener.warning(
            file + " applies to no test; if its group has a new number, put it in generators.yaml");
      }
    }
  }

  private void warnOfOtherTests(Listener listener) throws IOException, PackageException {
    Set<Path> planned =
        plan.tests().stream()
            .map(test -> data.resolve(test.name() + ".in"))
            .collect(Collectors.toSet());
    List<Path> others =
        TestInputs.under(data).stream().filter(input -> !planned.contains(input)).toList();
    if (!others.isEmpty()) {
      listener.warning(
          "kept %s that generators.yaml does not describe, such as %s"
              .formatted(Quantities.count(others.size(), "test"), others.get(0)));
    }
  }
}
