package casestream.pipeline.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.packages.generators.TestPlan;
import casestream.pipeline.collect.RunErrors;
import casestream.pipeline.messages.Severity;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Writes the tests that are whole, the settings of their groups, and the manifest. */
record DataWriter(DataFolder data, Steps steps, boolean overwrites, RunErrors errors) {
  /** How many tests got a new or changed file, were already as they should be, and were deleted. */
  record Counts(int written, int unchanged, int removed) {}

  /**
   * An older test may be the only version of one that has failed under a new number, so none is
   * deleted until all are written.
   *
   * @param isAll whether the plan is all that {@code data/} should hold
   */
  Counts write(TestPlan plan, Drafts drafts, boolean isAll) throws IOException {
    boolean isComplete = false;
    try {
      Counts counts = writeFiles(drafts, plan.groupFiles());
      isComplete = isAll && counts.written + counts.unchanged == plan.tests().size();
      Set<String> owners = new HashSet<>(plan.groupFiles().keySet());
      plan.tests().forEach(test -> owners.add(test.name()));
      return new Counts(counts.written, counts.unchanged, isComplete ? data.retain(owners) : 0);
    } finally {
      data.record(steps.toKeep(isComplete));
    }
  }

  private Counts writeFiles(Drafts drafts, Map<String, String> groupFiles) throws IOException {
    Map<String, DataFolder.Change> changes = new LinkedHashMap<>();
    for (Map.Entry<String, String> file : groupFiles.entrySet()) {
      Content content = data.stage(out -> out.write(file.getValue().getBytes(UTF_8)));
      prepare(
          new FileSet(
              file.getKey(), Map.of(file.getKey(), new FileSet.Entry(content, Optional.empty()))),
          changes);
    }
    for (TestDraft draft : drafts.in(TestDraft.State.WHOLE)) {
      // If the original cannot be written, its place has a file of someone else's.
      if (draft.test().original().map(changes::containsKey).orElse(true)) {
        prepare(draft.fileSet(), changes);
      }
    }
    for (TestDraft draft : drafts.in(TestDraft.State.FAILED)) {
      // Its older links would show the new input, which is illegal in its group.
      if (draft.test().original().isPresent()) {
        data.apply(data.prepare(new FileSet(draft.test().name(), Map.of())));
      }
    }
    for (DataFolder.Change change : changes.values()) {
      data.apply(change);
    }
    changes.keySet().removeAll(groupFiles.keySet());
    int unchanged = (int) changes.values().stream().filter(DataFolder.Change::isEmpty).count();
    return new Counts(changes.size() - unchanged, unchanged, 0);
  }

  private void prepare(FileSet set, Map<String, DataFolder.Change> changes) throws IOException {
    Optional<Path> misplaced = data.fileInPlaceOfFolder(set);
    Optional<Path> obstacle = overwrites ? Optional.empty() : data.obstacleTo(set);
    if (misplaced.isPresent()) {
      errors.report(
          Severity.BAD_INPUT,
          "%s is not written: %s is not a folder".formatted(set.owner(), misplaced.get()));
    } else if (obstacle.isPresent()) {
      errors.report(
          Severity.BAD_INPUT,
          "%s is not written: %s differs, and is not as casestream left it; --force replaces it"
              .formatted(set.owner(), obstacle.get()));
    } else {
      changes.put(set.owner(), data.prepare(set));
    }
  }
}
