package casestream.pipeline.generate;

import casestream.packages.files.SettingsFiles;
import casestream.packages.generators.TestPlan;
import casestream.packages.icpc.IcpcSources;
import casestream.packages.model.PackageException;
import casestream.packages.model.TestArgs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Finds the arguments that a test will have once the settings of a generators.yaml are written. */
public final class DataSettings {
  private final IcpcSources sources;
  private final Map<String, String> planned;
  private final Function<String, Optional<Path>> existing;
  private final Map<String, TestArgs> byGroup = new HashMap<>();

  /**
   * Both go by the path under {@code data/}.
   *
   * @param planned the text of each file of group settings that is to be written
   * @param existing a file that is there, and will stay
   */
  DataSettings(
      IcpcSources sources, Map<String, String> planned, Function<String, Optional<Path>> existing) {
    this.sources = sources;
    this.planned = planned;
    this.existing = existing;
  }

  /** For a package whose {@code data/} stays as it is, but for the settings that are planned. */
  public static DataSettings of(IcpcSources sources, Optional<TestPlan> plan)
      throws IOException, PackageException {
    Path data = sources.data();
    return new DataSettings(
        sources,
        plan.map(TestPlan::groupFiles).orElse(Map.of()),
        path -> Optional.of(data.resolve(path)).filter(Files::isRegularFile));
  }

  /** Those of a test in this group that has no settings of its own. */
  public TestArgs ofGroup(String group) throws IOException, PackageException {
    TestArgs args = byGroup.get(group);
    if (args == null) {
      args = sources.argsOf(group + "/", this::textOf);
      byGroup.put(group, args);
    }
    return args;
  }

  TestArgs ofTest(TestDraft draft) throws IOException, PackageException {
    String path = draft.test().name() + ".yaml";
    Optional<Path> own = draft.file("yaml").map(Content::file).or(() -> existing.apply(path));
    return own.isEmpty()
        ? ofGroup(draft.test().group())
        : sources.argsOf(
            draft.test().name(),
            asked ->
                asked.equals(path) ? Optional.of(SettingsFiles.textOf(own.get())) : textOf(asked));
  }

  private Optional<String> textOf(String path) throws IOException, PackageException {
    Optional<Path> file = existing.apply(path);
    return planned.containsKey(path) || file.isEmpty()
        ? Optional.ofNullable(planned.get(path))
        : Optional.of(SettingsFiles.textOf(file.get()));
  }
}
