package casestream.cli.options;

import casestream.pipeline.files.DataDirectory;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where runs and compiled programs are kept. */
public final class DataDirOption {
  @Option(
      names = "--data-dir",
      paramLabel = "DIR",
      description = "Where runs are kept [CASESTREAM_DATA_DIR; ~/.local/share/casestream].")
  private @Nullable String given;

  @Nullable String given() {
    return given;
  }

  public DataDirectory directory() {
    String path = orVariable(given, "CASESTREAM_DATA_DIR");
    return DataDirectory.open(path == null ? DataDirectory.defaultPath() : Path.of(path));
  }

  static @Nullable String orVariable(@Nullable String option, String variable) {
    String value = option == null ? System.getenv(variable) : option;
    return value == null || value.isEmpty() ? null : value;
  }
}
