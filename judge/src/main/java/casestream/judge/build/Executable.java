package casestream.judge.build;

import casestream.judge.build.builders.Invocation;
import casestream.judge.build.tools.Access;
import casestream.judge.program.BuildException;
import casestream.judge.program.Language;
import casestream.judge.program.Program;
import casestream.judge.program.ShellCommand;
import casestream.judge.warm.NotServableException;
import casestream.judge.warm.ResidentCode;
import casestream.judge.warm.WarmHistory;
import casestream.sandbox.Cancellation;
import casestream.sandbox.Descriptor;
import casestream.sandbox.Environment;
import casestream.sandbox.Launch;
import casestream.sandbox.ResourceLimits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A built program, ready to run on this machine. It may be shared between threads. */
public final class Executable {
  /** What a confined program may store beside its output. The largest input file fits. */
  private static final long SPARE_BYTES = 256L << 20;

  /** Builds a program when it is first needed. */
  @FunctionalInterface
  interface Deferred {
    Executable get(Cancellation cancellation) throws IOException, BuildException;
  }

  private final Program program;
  private final Invocation invocation;
  private final Access access;
  private final @Nullable Build build;
  private final Deferred plainBuild;
  private final Supplier<Optional<String>> fingerprint;
  private final WarmHistory warmHistory = new WarmHistory();
  private @Nullable Executable plain;

  /** A command has no {@code build}. {@code plainBuild} gives the program without debug checks. */
  Executable(
      Program program,
      Invocation invocation,
      Access access,
      @Nullable Build build,
      Deferred plainBuild,
      Supplier<Optional<String>> fingerprint) {
    this.program = program;
    this.invocation = invocation;
    this.access = invocation.needsLocale() ? access : access.inUsersLocale();
    this.build = build;
    this.plainBuild = plainBuild;
    this.fingerprint = fingerprint;
  }

  /**
   * A hash that is the same in every command while the bundle, the language's row, the toolchain,
   * the confinement and all that the build read are unchanged. Where that is not known, as with a
   * build script, it covers what was built. Empty for a command and for an executable, which may
   * use anything beside it.
   */
  public Optional<String> fingerprint() {
    return fingerprint.get();
  }

  /** Describes one run. */
  public Launch launch(Call call, Descriptor stdin, Descriptor stdout) throws IOException {
    List<String> words = invocation.argv().of(call.withArgs(arguments(call.args())));
    Environment environment =
        access.with(invocation.variables().apply(call)).environmentIn(call.folder());
    return launch(words, environment, call.files(), call, stdin, stdout);
  }

  /** Whether it is built in a way that a resident process can serve. */
  public boolean hasWarmStart() {
    return invocation.resident() != null;
  }

  public WarmHistory warmHistory() {
    return warmHistory;
  }

  /**
   * Describes a resident process for runs like {@code call}.
   *
   * @param ownFiles a folder for what that process reads, in place of the call's files
   */
  public Launch residentLaunch(Call call, Path ownFiles, Descriptor stdin, Descriptor stdout)
      throws IOException, NotServableException {
    List<String> words =
        Objects.requireNonNull(invocation.resident())
            .of(call.withArgs(arguments(call.args())), ownFiles);
    Environment marked = access.environmentIn(call.folder()).with(ResidentCode.MARK, "1");
    return launch(words, marked, List.of(ownFiles), call, stdin, stdout);
  }

  private Launch launch(
      List<String> words,
      Environment environment,
      List<Path> readable,
      Call call,
      Descriptor stdin,
      Descriptor stdout)
      throws IOException {
    List<Path> ownFiles = new ArrayList<>(readable);
    build().map(Build::files).ifPresent(ownFiles::add);
    return new Launch(
        words,
        invocation.folder().prepare(call.folder()),
        environment,
        stdin,
        stdout,
        enforced(call.limits()),
        access.confinement(call.folder(), SPARE_BYTES + call.limits().outputBytes(), ownFiles));
  }

  /** The program's own arguments, with those of a run among them. */
  public List<String> arguments(List<String> ofRun) {
    return ShellCommand.withArguments(program.contents().arguments(), ofRun);
  }

  /** The same build, with other arguments of its own. */
  public Executable withArguments(List<String> words) throws IOException {
    return new Executable(
        Program.of(program.name(), program.contents().withArguments(words)),
        invocation,
        access,
        build,
        plainBuild,
        Optional::empty);
  }

  /** The limits of its process, given the program's. */
  public ResourceLimits enforced(ResourceLimits limits) {
    return invocation.enforced().apply(limits);
  }

  public boolean isConfined() {
    return access.isConfined();
  }

  /** Its files in the cache; empty for a command. */
  public Optional<Build> build() {
    return Optional.ofNullable(build);
  }

  /**
   * Whether its source is in a language that is not for the JVM. A script or a command may start a
   * JVM.
   */
  public boolean cannotBeJava() {
    return language().hasSources()
        && language().method() != Language.BuildMethod.JAVAC
        && language().method() != Language.BuildMethod.KOTLINC
        && language().method() != Language.BuildMethod.CTD;
  }

  public Language language() {
    return program.contents().language();
  }

  public boolean hasDebugChecks() {
    return program.contents().debug();
  }

  /** Whether --debug would add checks to it. */
  public boolean couldHaveDebugChecks() {
    return !hasDebugChecks() && program.takesHeaders();
  }

  /** The same program without those checks, which is built when it is first asked for. */
  public synchronized Executable withoutDebugChecks(Cancellation cancellation) throws IOException {
    try {
      plain = plain == null ? plainBuild.get(cancellation) : plain;
      return plain;
    } catch (BuildException e) {
      throw new IOException("without --debug, " + e.getMessage(), e);
    }
  }
}
