package casestream.pipeline.harden;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.avro.VerdictCode;
import casestream.packages.files.Warnings;
import casestream.packages.generators.PlanEditor;
import casestream.packages.generators.TestPlan;
import casestream.packages.icpc.IcpcSources;
import casestream.packages.model.PackageException;
import casestream.pipeline.files.OutputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FilenameUtils;

/**
 * Adds findings to a package as tests: through its generators.yaml if it has one, or else to data/.
 */
final class NewTests {
  /** Where the files that generators.yaml copies are kept, below {@code generators/}. */
  private static final String COPIES = "hardened/";

  private final Path folder;
  private final IcpcSources sources;
  private final Map<String, Path> byContent = new HashMap<>();
  private final Set<String> planned = new HashSet<>();

  NewTests(Path folder) throws IOException, PackageException {
    this.folder = folder;
    sources = new IcpcSources(folder, new Warnings());
  }

  /** The tests that were added to generators.yaml, and so are yet to be built. */
  Set<String> planned() {
    return planned;
  }

  /**
   * Adds a settled finding, unless an earlier one has the same input. Returns the test's input
   * file.
   */
  Path add(HardenFinding finding, String group) throws IOException, PackageException {
    // A smaller input only brings a slow program nearer to passing.
    boolean isOfTime = finding.failure().verdict() == VerdictCode.TLE;
    Path input = isOfTime ? finding.failure().original() : finding.failure().input();
    Path answer = isOfTime ? finding.originalAnswer() : finding.failure().expected();
    String content = group + " " + new DigestUtils("SHA-256").digestAsHex(input);
    Path test = byContent.get(content);
    if (test == null) {
      String name =
          "hardened-"
              + FilenameUtils.getBaseName(finding.programs().get(0)).replaceAll("[^\\w-]", "_");
      String added =
          Files.exists(TestPlan.fileIn(folder))
              ? addToPlan(group, name, input, answer)
              : group + "/" + copy(sources.data().resolve(group), name, input, answer);
      test = sources.data().resolve(added + ".in");
      byContent.put(content, test);
    }
    return test;
  }

  private String addToPlan(String group, String name, Path input, Path answer)
      throws IOException, PackageException {
    Path file = TestPlan.fileIn(folder).toRealPath();
    String key = copy(folder.resolve("generators/" + COPIES), name, input, answer);
    PlanEditor.Edit edit =
        new PlanEditor(folder, sources.settings().constants())
            .add(Files.readString(file), group, key, COPIES + key);
    OutputFile.write(file, out -> out.write(edit.text().getBytes(UTF_8)));
    planned.add(edit.test());
    return edit.test();
  }

  /** Copies a test under a name that is free, and returns that. The input comes last. */
  private static String copy(Path to, String wanted, Path input, Path answer) {
    String name =
        IntStream.iterate(1, number -> number + 1)
            .mapToObj(number -> number == 1 ? wanted : wanted + "-" + number)
            .filter(
                free ->
                    Stream.of(".in", ".ans", ".yaml")
                        .noneMatch(
                            extension ->
                                Files.exists(
                                    to.resolve(free + extension), LinkOption.NOFOLLOW_LINKS)))
            .findFirst()
            .orElseThrow();
    OutputFile.write(to.resolve(name + ".ans"), out -> Files.copy(answer, out));
    OutputFile.write(to.resolve(name + ".in"), out -> Files.copy(input, out));
    return name;
  }
}
