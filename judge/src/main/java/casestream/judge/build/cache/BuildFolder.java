package casestream.judge.build.cache;

import casestream.judge.build.tools.BuildStep;
import casestream.judge.program.BuildException;
import casestream.judge.program.Bundle;
import casestream.judge.program.Program;
import casestream.sandbox.Cancellation;
import casestream.sandbox.SearchPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One program's folder in the cache, and the steps that builders share. */
public record BuildFolder(
    Program program, Path tool, Path root, BuildStep step, SharedParts shared) {
  public static final String SOURCES = "src";

  public Bundle bundle() {
    return program.contents();
  }

  public Path sources() {
    return root.resolve(SOURCES);
  }

  /** The first entry file, where it was unpacked. */
  public Path entry() {
    return sources().resolve(bundle().entries().get(0));
  }

  /** Where a compiler is told to put a native program. */
  public Path binary() {
    return root.resolve("program");
  }

  /** The same folder, whose steps may also read a folder of the cache. */
  public BuildFolder reading(Path other) {
    return new BuildFolder(
        program, tool, root, new BuildStep(step.access(), step.spawners(), List.of(other)), shared);
  }

  /** The same folder, whose steps have some variables set. */
  public BuildFolder with(Map<String, String> variables) {
    return new BuildFolder(program, tool, root, step.with(variables), shared);
  }

  public boolean hasFlag(String start) {
    return bundle().flags().stream().anyMatch(flag -> flag.startsWith(start));
  }

  /** The entry files, as a tool's arguments. */
  public List<String> entryArguments() {
    return bundle().entries().stream().map(BuildFolder::asArgument).toList();
  }

  /** A file name that no tool takes for an option. */
  public static String asArgument(String file) {
    return file.startsWith("-") || file.startsWith("@") ? "./" + file : file;
  }

  /** Those of the files that a tool has named which exist, and are not this folder's. */
  public Set<Path> filesElsewhere(Stream<String> named) {
    return named
        .map(sources()::resolve)
        .filter(file -> !file.normalize().startsWith(root) && Files.isRegularFile(file))
        .collect(Collectors.toCollection(HashSet::new));
  }

  /**
   * Runs the tool among the sources, with the language's default flags and then {@code args}.
   * Returns its stdout.
   */
  public String runTool(List<String> args, boolean listsInputs, Cancellation cancellation)
      throws IOException, BuildException {
    List<String> words = new ArrayList<>(List.of(tool.toString()));
    words.addAll(bundle().language().defaultFlags());
    words.addAll(args);
    return compile(words, listsInputs, cancellation);
  }

  /** Runs a compiler among the sources, and returns its stdout. */
  public String compile(List<String> words, boolean listsInputs, Cancellation cancellation)
      throws IOException, BuildException {
    return step.run(
        new BuildStep.Command(words, sources(), root, false, listsInputs),
        program.name() + " does not compile",
        cancellation);
  }

  /** Compiles the entry files into {@link #binary}, with more flags around the user's. */
  public String compileBinary(List<String> before, List<String> after, Cancellation cancellation)
      throws IOException, BuildException {
    String printed =
        runTool(
            Stream.of(
                    before,
                    List.of("-o", binary().toString()),
                    entryArguments(),
                    bundle().flags(),
                    after)
                .flatMap(List::stream)
                .toList(),
            true,
            cancellation);
    // In some containers, a confined linker cannot set the mode.
    if (!Files.isRegularFile(binary())
        || !binary().toFile().setExecutable(true)
        || !SearchPath.isRunnable(binary())) {
      throw BuildException.unavailable(
          program.name() + ": the compiler made nothing that can run in " + root);
    }
    return printed;
  }
}
