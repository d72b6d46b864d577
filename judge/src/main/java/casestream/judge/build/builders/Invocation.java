package casestream.judge.build.builders;

import casestream.judge.program.Bundle;
import casestream.judge.warm.NotServableException;
import casestream.sandbox.ResourceLimits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * How a built program is started.
 *
 * @param variables those that a run gets beside the usual ones
 * @param enforced turns the program's limits into those of its process
 * @param needsLocale whether it can open its own files only in this JVM's locale
 * @param resident null if it has no warm start
 */
public record Invocation(
    WorkingFolder folder,
    Argv argv,
    Function<RunFacts, Map<String, String>> variables,
    UnaryOperator<ResourceLimits> enforced,
    boolean needsLocale,
    @Nullable ResidentArgv resident) {

  /** The words that start one run. */
  @FunctionalInterface
  public interface Argv {
    List<String> of(RunFacts call);
  }

  /** The words that start a resident process, which may read what this puts in {@code ownFiles}. */
  @FunctionalInterface
  public interface ResidentArgv {
    List<String> of(RunFacts call, Path ownFiles) throws IOException, NotServableException;
  }

  /** Chooses the folder that a run starts in, and may fill the empty one that it is offered. */
  @FunctionalInterface
  public interface WorkingFolder {
    Path prepare(Path offered) throws IOException;
  }

  /** A program that starts in an empty folder. */
  static Invocation of(Argv argv) {
    return in(offered -> offered, argv);
  }

  static Invocation in(WorkingFolder folder, Argv argv) {
    return new Invocation(folder, argv, call -> Map.of(), UnaryOperator.identity(), false, null);
  }

  /** The same, among the bundle's working files. A resident would not put them in place. */
  public Invocation withFilesOf(Bundle bundle) {
    if (bundle.workingFiles().isEmpty()) {
      return this;
    }
    WorkingFolder filled =
        offered -> {
          for (Map.Entry<String, String> file : bundle.workingFiles().entrySet()) {
            FileUtils.writeByteArrayToFile(
                offered.resolve(file.getKey()).toFile(), bundle.member(file.getValue()).bytes());
          }
          return folder.prepare(offered);
        };
    return new Invocation(filled, argv, variables, enforced, needsLocale, null);
  }

  Invocation withResident(ResidentArgv words) {
    return new Invocation(folder, argv, variables, enforced, needsLocale, words);
  }
}
