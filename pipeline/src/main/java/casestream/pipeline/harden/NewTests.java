package casestream.pipeline.harden;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.avro.VerdictCode;
import casestream.packages.files.Warnings;
import casestream.packages.generators.PlanEditor;
import casestream.packages.generators.TestPlan;
import casestream.packages.icpc.IcpcSources;
import casestream.packages.model.PackageException;
import casestream.pipeline.files.OutputFile;
import casestream.pipeline.generate.DataSettings;
import casestream.pipeline.verdicts.Finding;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FilenameUtils;

/**
 * Adds findings to a package as tests: through its generators.yaml if that has their group, or else
 * to data/.
 */
final class NewTests {
  /** Where the files that generators.yaml copies are kept, below {@code generators/}. */
  private static final String COPIES = "hardened/";

  private final Path folder;
  private final Reviewer reviewer;
  private final IcpcSources sources;
  private final Optional<TestPlan> plan;
  private final Map<String, Path> byContent = new HashMap<>();
  private final Set<String> planned = new HashSet<>();

  /** The files of a test that is to be added. */
  private record Saved(String name, Path input, Path answer) {
    static Saved of(HardenFinding finding) {
      String name =
          "hardened-"
              + FilenameUtils.getBaseName(finding.programs().get(0)).replaceAll("[^\\w-]", "_");
      Finding failure = finding.failure();
      // A smaller input only brings a slow program nearer to passing.
      return failure.verdict() == VerdictCode.TLE
          ? new Saved(name, failure.original(), finding.originalAnswer())
          : new Saved(name, failure.input(), failure.expected());
    }

    /** Copies it under a name that is free, and returns that. The input comes last. */
    String copyTo(Path to) {
      String free =
          IntStream.iterate(1, number -> number + 1)
              .mapToObj(number -> number == 1 ? name : name + "-" + number)
              .filter(
                  stem ->
                      Stream.of(".in", ".ans", ".yaml")
                          .noneMatch(
                              extension ->
                                  Files.exists(
                                      to.resolve(stem + extension), LinkOption.NOFOLLOW_LINKS)))
              .findFirst()
              .orElseThrow();
      OutputFile.write(to.resolve(free + ".ans"), out -> Files.copy(answer, out));
      OutputFile.write(to.resolve(free + ".in"), out -> Files.copy(input, out));
      return free;
    }
  }

  NewTests(Path folder, Reviewer reviewer) throws IOException, PackageException {
    this.folder = folder;
    this.reviewer = reviewer;
    sources = new IcpcSources(folder, new Warnings());
    plan = TestPlan.readIfAny(folder, sources.settings().constants());
  }

  /** The tests that were added to generators.yaml, and so are yet to be built. */
  Set<String> planned() {
    return planned;
  }

  /** The findings, each with its test or with why it has none. Equal inputs become one test. */
  List<HardenFinding> addAll(List<Targets.Found> found) throws IOException {
    List<HardenFinding> findings = new ArrayList<>();
    for (Targets.Found one : found) {
      HardenFinding finding = one.finding();
      try {
        findings.add(
            finding.obstacle().isPresent()
                ? finding
                : finding.addedAs(add(Saved.of(finding), one.origin())));
      } catch (PackageException e) {
        findings.add(finding.refused(String.valueOf(e.getMessage())));
      }
    }
    return findings;
  }

  private Path add(Saved test, InputOrigin origin) throws IOException, PackageException {
    String group = origin.group();
    String content = group + " " + new DigestUtils("SHA-256").digestAsHex(test.input);
    Path input = byContent.get(content);
    if (input == null) {
      boolean isPlanned =
          plan.filter(one -> group.equals("secret") || one.groups().contains(group)).isPresent();
      String name =
          isPlanned
              ? addToPlan(test, origin)
              : group + "/" + test.copyTo(sources.data().resolve(group));
      input = sources.data().resolve(name + ".in");
      byContent.put(content, input);
    }
    return input;
  }

  private String addToPlan(Saved test, InputOrigin origin) throws IOException, PackageException {
    Path file = TestPlan.fileIn(folder).toRealPath();
    String text = textOf(file);
    Path copies = folder.resolve("generators/" + COPIES);
    String key = test.copyTo(copies);
    try {
      PlanEditor.Edit edit =
          new PlanEditor(folder, sources.settings().constants())
              .add(text, origin.group(), key, COPIES + key);
      requireLegalIn(edit.alsoIn(), test.input, origin);
      Set<PosixFilePermission> mode = Files.getPosixFilePermissions(file);
      OutputFile.write(file, out -> out.write(edit.text().getBytes(UTF_8)));
      Files.setPosixFilePermissions(file, mode);
      planned.add(edit.test());
      return edit.test();
    } catch (PackageException e) {
      Files.delete(copies.resolve(key + ".in"));
      Files.delete(copies.resolve(key + ".ans"));
      throw e;
    }
  }

  /** With its byte order mark, if it has one, so that it is written back as it was. */
  private static String textOf(Path file) throws IOException, PackageException {
    try {
      return Files.readString(file);
    } catch (CharacterCodingException e) {
      throw new PackageException(file, "only a file in UTF-8 can be edited");
    }
  }

  private void requireLegalIn(List<String> groups, Path input, InputOrigin origin)
      throws IOException, PackageException {
    DataSettings settings = DataSettings.of(sources, plan);
    for (String group : groups) {
      if (!reviewer.isLegal(input, origin, settings.ofGroup(group))) {
        throw new PackageException(
            TestPlan.fileIn(folder), group + " would include the test, which is illegal there");
      }
    }
  }
}
