package casestream.judge.build.builders;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import casestream.judge.build.cache.BuildFolder;
import casestream.judge.build.cache.BuildInputs;
import casestream.judge.build.tools.NamedPaths;
import casestream.judge.build.tools.Toolchain;
import casestream.judge.program.BuildException;
import casestream.judge.program.Bundle;
import casestream.judge.program.CommandTemplate;
import casestream.judge.program.Language;
import casestream.judge.program.Setting;
import casestream.sandbox.Cancellation;
import casestream.sandbox.Deletion;
import casestream.sandbox.ResourceLimits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds and starts a program with the {@code compile} and {@code run} commands of its row. */
final class TemplateBuilder implements Builder {
  /** The row's {@code tools} come first, and then the programs that its commands name. */
  @Override
  public Toolchain findToolchain(Language language, Path folder, Cancellation cancellation)
      throws IOException, BuildException {
    List<Toolchain> parts = new ArrayList<>();
    if (!language.tools().isEmpty()) {
      parts.add(Toolchain.stamped(Toolchain.installed(language)));
    }
    for (String name : language.namedPrograms()) {
      parts.add(Toolchain.stamped(Toolchain.installed(List.of(name), language)));
    }
    return parts.stream().reduce(Toolchain::and).orElse(Toolchain.at(Path.of("/bin/sh"), ""));
  }

  @Override
  public BuildInputs build(BuildFolder folder, Cancellation cancellation)
      throws IOException, BuildException {
    Language language = folder.bundle().language();
    Optional<CommandTemplate> compile = language.command(Setting.COMPILE);
    if (compile.isEmpty()) {
      return BuildInputs.NONE;
    }
    Files.createDirectories(out(folder));
    Path temp = Files.createDirectories(folder.root().resolve("temp"));
    CommandTemplate command = compile.get().filled(values(folder, folder.entryArguments(), temp));
    try {
      folder
          .with(command.variables())
          .compile(Toolchain.located(command.words(), language), false, cancellation);
    } finally {
      deleteByProducts(folder);
    }
    requireProgram(folder);
    boolean readsOnlyToolchain =
        language.text(Setting.REUSE).map(Boolean::parseBoolean).orElse(false)
            && NamedPaths.inFlags(folder.bundle()).isEmpty();
    return new BuildInputs(
        language.words(Setting.READS).stream().map(Path::of).collect(Collectors.toSet()),
        readsOnlyToolchain);
  }

  /** A confined compiler has its home folder here too, and each run would check those files. */
  private static void deleteByProducts(BuildFolder folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder.root())) {
      for (Path entry : entries.toList()) {
        if (!entry.equals(folder.sources()) && !entry.equals(out(folder))) {
          Deletion.delete(entry);
        }
      }
    }
  }

  /** Go and Haskell compile a source without a main function, and make no program of it. */
  private static void requireProgram(BuildFolder folder) throws IOException, BuildException {
    if (!runCommand(folder).words().get(0).equals("{" + CommandTemplate.PROGRAM + "}")) {
      return;
    }
    Path program = program(folder);
    // In some containers, a confined linker cannot set the mode.
    if (!Files.isRegularFile(program)
        || isLibrary(program)
        || !program.toFile().setExecutable(true)) {
      throw BuildException.compileError(
          folder.program().name() + " compiles, but not to a program; it may lack a main function");
    }
  }

  private static boolean isLibrary(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(7), ISO_8859_1).equals("!<arch>");
    }
  }

  @Override
  public Path product(BuildFolder folder) {
    return folder.root();
  }

  @Override
  public Invocation invocation(BuildFolder folder) throws BuildException {
    Language language = folder.bundle().language();
    CommandTemplate run = runCommand(folder);
    CommandTemplate located =
        run.namedProgram().isEmpty()
            ? run
            : new CommandTemplate(run.variables(), Toolchain.located(run.words(), language));
    int runtimeMib = language.text(Setting.RUNTIME_MIB).map(Integer::parseInt).orElse(0);
    return new Invocation(
        offered -> offered,
        call -> call.after(located.filled(values(folder, call)).words()),
        call -> located.filled(values(folder, call)).variables(),
        limits ->
            new ResourceLimits(limits.time(), limits.memoryMib() + runtimeMib, limits.outputMib()),
        false,
        null);
  }

  private static CommandTemplate runCommand(BuildFolder folder) {
    return folder.bundle().language().command(Setting.RUN).orElseThrow();
  }

  private static Map<String, List<String>> values(BuildFolder folder, RunFacts call) {
    List<String> sources =
        folder.bundle().entries().stream()
            .map(entry -> folder.sources().resolve(entry).toString())
            .toList();
    Map<String, List<String>> values = values(folder, sources, call.folder());
    // A runtime that counts its own stack must stop before the system's ends.
    long stackKib = (call.limits().stackMib() - 4L) << 10;
    values.put(CommandTemplate.MEMORY_MIB, one(call.limits().memoryMib()));
    values.put(CommandTemplate.STACK_KIB, one(stackKib));
    values.put(CommandTemplate.STACK_BYTES, one(stackKib << 10));
    return values;
  }

  private static Map<String, List<String>> values(
      BuildFolder folder, List<String> sources, Path temp) {
    Bundle bundle = folder.bundle();
    int top = sources.stream().mapToInt(TemplateBuilder::depth).min().orElseThrow();
    Map<String, List<String>> values = new HashMap<>();
    values.put(CommandTemplate.TOOL, one(folder.tool()));
    values.put(CommandTemplate.MAIN, sources.subList(0, 1));
    values.put(CommandTemplate.SOURCES, sources);
    values.put(
        CommandTemplate.TOP_SOURCES,
        sources.stream().filter(source -> depth(source) == top).toList());
    values.put(
        CommandTemplate.FLAGS,
        Stream.concat(bundle.language().defaultFlags().stream(), bundle.flags().stream()).toList());
    values.put(
        CommandTemplate.ENTRY_POINT,
        bundle.entryPoint().isEmpty() ? List.of() : one(bundle.entryPoint()));
    values.put(CommandTemplate.OUT, one(out(folder)));
    values.put(CommandTemplate.PROGRAM, one(program(folder)));
    values.put(CommandTemplate.TEMP, one(temp));
    return values;
  }

  private static int depth(String source) {
    return Path.of(source).normalize().getNameCount();
  }

  private static List<String> one(Object value) {
    return List.of(value.toString());
  }

  private static Path out(BuildFolder folder) {
    return folder.root().resolve("out");
  }

  private static Path program(BuildFolder folder) {
    return out(folder).resolve("program");
  }
}
