package casestream.pipeline.judging;

import casestream.judge.build.Executable;
import casestream.judge.program.BuildException;
import casestream.judge.program.Language;
import casestream.judge.program.Languages;
import casestream.judge.program.PackageHints;
import casestream.judge.program.Program;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Role;
import casestream.packages.files.Links;
import casestream.packages.model.ProblemPackage;
import casestream.packages.model.ProgramSource;
import casestream.packages.model.Submission;
import casestream.packages.model.SubmissionSettings;
import casestream.pipeline.jury.PackageJury;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.messages.Quantities;
import casestream.pipeline.programs.CompilerFlags;
import casestream.pipeline.programs.LimitOverrides;
import casestream.pipeline.programs.ProgramLoader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.apache.commons.io.FileUtils;

/** Loads and builds the programs under test, as their package says that a submission is built. */
record PackagePrograms(ProblemPackage contents, JudgeRequest request, ProgramLoader loader) {

  /** Builds one program. */
  @FunctionalInterface
  interface Building {
    Program build() throws IOException, BuildException;
  }

  /** A program that the user named, which may be one of the package's own. */
  Program named(String spec) throws IOException, BuildException {
    Path path = Path.of(spec);
    Optional<String> broken = Links.fault(path);
    if (broken.isPresent()) {
      throw BuildException.unavailable(spec + ": " + broken.get());
    }
    boolean isFile = Files.exists(path);
    for (Submission own : contents.submissions()) {
      if (isFile && Files.isSameFile(path, own.source().path())) {
        return built(load(path, hintsFor(own.source()), request.flags()), path, request.flags());
      }
    }
    SubmissionSettings settings = contents.settings();
    PackageHints hints = PackageHints.ofOutsider(settings.include(), settings.constants());
    Program program =
        isFile && settings.include().isPresent()
            ? load(path, hints, request.flags())
            : loader.loadUnderTest(spec, request.flags(), request.options());
    return built(program, path, request.flags());
  }

  /**
   * One of the package's submissions. They are in several languages, so only C and C++ get compiler
   * flags, and {@code --language} only chooses among the ways to run the language that one is in.
   */
  Program submission(ProgramSource source, CompilerFlags flags) throws IOException, BuildException {
    CompilerFlags plain = new CompilerFlags(List.of(), flags.includes(), flags.debug());
    Program found = load(source.path(), hintsFor(source), plain);
    String code = found.contents().language().code();
    boolean isOverridden =
        flags.language().isPresent() && Languages.named(flags.language().get()).code().equals(code);
    CompilerFlags own =
        new CompilerFlags(
            found.takesHeaders() ? flags.words() : List.of(),
            flags.includes(),
            flags.debug(),
            flags.language().filter(any -> isOverridden));
    Program program = own.equals(plain) ? found : load(source.path(), hintsFor(source), own);
    return built(program, source.path(), own);
  }

  /** The flags of a submission that runs only for the time limit, or to make answers. */
  CompilerFlags timingFlags() {
    return request.programs().isEmpty()
        ? request.flags().withDebug(false)
        : request.flags().forJury();
  }

  /** The set-up in which the package's main solution makes answers. */
  JudgeSetup solution(PackageJury jury) throws IOException {
    Map<Role, Executable> programs = new EnumMap<>(jury.executables());
    programs.remove(Role.CHECKER);
    try {
      Program main = submission(contents.jury().solution().orElseThrow(), timingFlags());
      programs.put(Role.PROGRAM, loader.buildUnderTest(main, timingFlags(), request.options()));
    } catch (BuildException e) {
      throw new BadInputException("the answers cannot be made: " + ProgramLoader.describe(e));
    }
    return new JudgeSetup(
            programs, jury.convention(), List.of(), LimitOverrides.DEFAULTS.generous())
        .withFiles(request.options().files());
  }

  private PackageHints hintsFor(ProgramSource source) {
    SubmissionSettings settings = contents.settings();
    return new PackageHints(
        source.language(), source.entryPoint(), settings.include(), settings.constants());
  }

  private Program load(Path path, PackageHints hints, CompilerFlags flags)
      throws IOException, BuildException {
    return loader.loadUnderTest(path, hints, flags, request.options());
  }

  private Program built(Program program, Path path, CompilerFlags flags)
      throws IOException, BuildException {
    Language language = program.contents().language();
    Set<String> allowed = contents.settings().languages();
    if (language.hasSources() && !allowed.isEmpty() && !allowed.contains(language.code())) {
      throw BuildException.unavailable(
          "%s: it is in %s, and problem.yaml allows only %s"
              .formatted(path, language.code(), String.join(", ", allowed)));
    }
    OptionalInt codeKib = contents.limits().codeKib();
    if (language.hasSources() && codeKib.isPresent() && Files.exists(path)) {
      long bytes = FileUtils.sizeOf(path.toRealPath().toFile());
      if (bytes > (long) codeKib.getAsInt() << 10) {
        throw BuildException.compileError(
            "%s: it has %s, and problem.yaml allows %d KiB of code"
                .formatted(path, Quantities.bytes(bytes), codeKib.getAsInt()));
      }
    }
    loader.buildUnderTest(program, flags, request.options());
    return program;
  }
}
