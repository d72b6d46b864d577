package casestream.pipeline.programs;

import casestream.judge.build.BuildCache;
import casestream.judge.program.BuildException;
import casestream.judge.program.Language;
import casestream.judge.program.Languages;
import casestream.pipeline.files.DataDirectory;
import casestream.sandbox.Cancellation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A row of the table of languages, and whether its programs can run here.
 *
 * @param tool its compiler or interpreter; empty if they cannot
 * @param reason why they cannot; otherwise empty
 */
public record LanguageStatus(Language language, Optional<Path> tool, String reason) {
  /** Looks for the tools of every row. */
  public static List<LanguageStatus> ofAll(DataDirectory directory, Cancellation cancellation)
      throws IOException {
    BuildCache builds = new BuildCache(directory.buildsFolder());
    List<LanguageStatus> all = new ArrayList<>();
    for (Language row : Languages.table().rows()) {
      try {
        all.add(new LanguageStatus(row, Optional.of(builds.toolOf(row, cancellation)), ""));
      } catch (BuildException e) {
        all.add(new LanguageStatus(row, Optional.empty(), String.valueOf(e.getMessage())));
      }
    }
    return all;
  }
}
