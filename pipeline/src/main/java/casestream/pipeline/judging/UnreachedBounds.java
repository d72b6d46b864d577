package casestream.pipeline.judging;

import casestream.packages.model.TestCase;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.Quantities;
import casestream.pipeline.programs.SpecChoice;
import casestream.problems.text.InputException;
import casestream.problems.text.InputSource;
import casestream.spec.model.SpecException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the bounds of a package's spec that none of its tests reaches. */
record UnreachedBounds(Listener listener) {
  /**
   * Empty if there is no spec. A fault in one that the user did not name is only a warning, since
   * no verdict depends on it.
   */
  Optional<List<String>> of(JudgeRequest request, List<TestCase> tests) throws IOException {
    if (request.spec().isPresent()) {
      return of(request.spec().get(), tests);
    }
    Optional<SpecChoice> own =
        SpecChoice.ofPackage(request.folder())
            .filter(any -> request.checksPackage() && request.selection().tests().isEmpty());
    try {
      return own.isEmpty() ? Optional.empty() : of(own.get(), tests);
    } catch (SpecException e) {
      listener.warning("the bounds of the tests are not checked: " + e.getMessage());
      return Optional.empty();
    }
  }

  private Optional<List<String>> of(SpecChoice spec, List<TestCase> tests) throws IOException {
    List<InputException> illegal = new ArrayList<>();
    List<InputSource> inputs = tests.stream().map(test -> InputSource.of(test.input())).toList();
    List<String> unreached = spec.load().setup().spec().unreachedBy(inputs, illegal::add);
    if (!illegal.isEmpty()) {
      listener.warning(
          "%s does not allow %s, left out of the check of its bounds: %s"
              .formatted(
                  spec.file(),
                  Quantities.count(illegal.size(), "test"),
                  illegal.get(0).getMessage()));
    }
    return Optional.of(unreached).filter(any -> illegal.size() < tests.size());
  }
}
