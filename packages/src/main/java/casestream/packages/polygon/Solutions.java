package casestream.packages.polygon;

import casestream.packages.files.Warnings;
import casestream.packages.model.Expectation;
import casestream.packages.model.PackageException;
import casestream.packages.model.ProgramSource;
import casestream.packages.model.Rule;
import casestream.packages.model.Submission;
import casestream.packages.model.VerdictRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Reads a package's solutions, and what their tags expect. */
record Solutions(List<XmlElement> elements, Testset testset, Warnings warnings) {

  /** What a tag stands for. Its verdicts are separated by spaces. */
  private record Tag(String label, String permitted, String required) {
    Rule on(Predicate<String> tests, String origin) {
      return new VerdictRule(
          origin, tests, List.of(permitted.split(" ")), List.of(required.split(" ")), true);
    }
  }

  private static final String ANY = String.join(" ", VerdictRule.ANY);

  private static final Map<String, Tag> TAGS =
      Map.of(
          "main", new Tag("AC", "AC", ANY),
          "accepted", new Tag("AC", "AC", ANY),
          "rejected", new Tag("rejected", ANY, "WA TLE RTE MLE OLE"),
          "wrong-answer", new Tag("WA", "AC WA", "WA"),
          "presentation-error", new Tag("WA", "AC WA", "WA"),
          "time-limit-exceeded", new Tag("TLE", "AC TLE", "TLE"),
          "time-limit-exceeded-or-accepted", new Tag("TLE or AC", "AC TLE", ANY),
          "time-limit-exceeded-or-memory-limit-exceeded",
              new Tag("TLE or MLE", "AC TLE MLE", "TLE MLE"),
          "memory-limit-exceeded", new Tag("MLE", "AC MLE", "MLE"));

  /** The one that makes the answers. */
  Optional<ProgramSource> main() throws PackageException {
    for (XmlElement solution : elements) {
      if (solution.requiredAttribute("tag").equals("main")) {
        return Optional.of(solution.source());
      }
    }
    return Optional.empty();
  }

  List<Submission> submissions() throws PackageException {
    List<Submission> submissions = new ArrayList<>();
    for (XmlElement solution : elements) {
      String name = solution.required("source").requiredAttribute("path");
      String word = solution.requiredAttribute("tag");
      Tag tag = TAGS.get(word);
      if (submissions.stream().map(Submission::name).anyMatch(name::equals)) {
        throw solution.fault("the solution " + name + " is listed twice");
      }
      if (tag != null) {
        List<Rule> rules = new ArrayList<>(rulesOnGroups(solution));
        rules.add(0, tag.on(VerdictRule.ALL_TESTS, "the tag " + word));
        submissions.add(new Submission(name, solution.source(), new Expectation(tag.label, rules)));
      } else if (!word.equals("do-not-run")) {
        warnings.add(solution.inPackage(name), "not judged: the tag " + word + " is not supported");
      }
    }
    submissions.sort(Submission.ACCEPTED_FIRST);
    return submissions;
  }

  private List<Rule> rulesOnGroups(XmlElement solution) throws PackageException {
    List<Rule> rules = new ArrayList<>();
    for (XmlElement extra : solution.all("extra-tags/extra-tag")) {
      String word = extra.requiredAttribute("tag");
      Tag tag = TAGS.get(word);
      Optional<String> group = extra.attribute("group");
      if (tag == null) {
        warnings.add(solution.file(), "the extra tag " + word + " is not supported, and ignored");
      } else if (group.isPresent() && testset.testsIn(group.get()).isEmpty()) {
        warnings.add(
            solution.file(),
            "an extra tag names the group " + group.get() + ", which has no tests");
      } else if (group.isPresent()) {
        String origin = "the tag %s of group %s".formatted(word, group.get());
        rules.add(tag.on(testset.testsIn(group.get())::contains, origin));
      } else if (extra.attribute("testset").equals(Optional.of(testset.name()))) {
        rules.add(tag.on(VerdictRule.ALL_TESTS, "the tag " + word + " of the testset"));
      }
    }
    return rules;
  }
}
