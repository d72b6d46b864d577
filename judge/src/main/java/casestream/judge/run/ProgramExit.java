package casestream.judge.run;

import casestream.judge.build.Build;
import casestream.judge.build.Executable;
import casestream.judge.build.SourceNames;
import casestream.judge.compare.Quoting;
import casestream.judge.program.Language;
import casestream.judge.program.Setting;
import casestream.sandbox.Exit;
import casestream.sandbox.ResourceLimits;
import casestream.sandbox.StackLimit;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How a program ended, by its exit and by what it reported.
 *
 * @param exit with the user's names for the files in its stderr
 * @param verdict AC if it ended well
 * @param description what happened, as a phrase whose subject is the program
 * @param remark such a phrase if its output is missing for a reason that shows; otherwise empty
 * @param crashed whether its runtime reported a crash in the way that its language's row describes
 */
record ProgramExit(Exit exit, Verdict verdict, String description, String remark, boolean crashed) {
  private static final int SIGSEGV = 11;

  /** How a JVM begins its output when the machine does not let it start. */
  private static final Pattern NO_START =
      Pattern.compile(
          "(Error occurred during initialization of VM|#\\n# There is insufficient memory for the Java.*)(\\n.*)?");

  private static final Pattern DENIED =
      Pattern.compile("Permission denied|Operation not permitted|Function not implemented");

  /** Debug checks multiply a program's memory and stack, and reserve addresses that it may need. */
  private static final Pattern OUT_OF_ROOM =
      Pattern.compile(
          "AddressSanitizer: (stack-overflow|allocator is out of memory|requested allocation size)"
              + "|==(Shadow memory range interleaves|ReserveShadowMemoryRange failed)");

  ProgramExit(Exit exit, Verdict verdict, String description, String remark) {
    this(exit, verdict, description, remark, false);
  }

  static ProgramExit of(Exit raw, ResourceLimits limits, Executable program) {
    SourceNames names = program.build().map(Build::names).orElse(SourceNames.NONE);
    Exit exit =
        new Exit(
            raw.cause(), raw.code(), raw.cpuMicros(), raw.peakKib(), names.inStderr(raw.stderr()));
    Language language = program.language();
    if (exit.hasCode(0)
        && !CrashCause.showsHiddenFault(exit.stderr())
        && language.find(Setting.THREAD_CRASH, exit.stderr()).isEmpty()) {
      return new ProgramExit(exit, Verdict.AC, "exited with code 0", "");
    }
    Verdict verdict = verdictOf(exit);
    String ending = exit.describe(limits);
    if (verdict != Verdict.RTE) {
      return new ProgramExit(exit, verdict, ending, "");
    }
    if (language.find(Setting.OUT_OF_MEMORY, exit.stderr()).isPresent()) {
      return new ProgramExit(exit, Verdict.MLE, "ran out of memory or stack and " + ending, "");
    }
    Matcher noStart = NO_START.matcher(exit.stderr());
    if (!program.cannotBeJava() && noStart.lookingAt()) {
      return new ProgramExit(
          exit, Verdict.JE, "could not be started: " + Quoting.line(noStart.group()), "");
    }
    OptionalLong stackKib =
        exit.cause() == Exit.Cause.SIGNALLED && exit.code() == SIGSEGV
            ? StackLimit.kibIfUnder(limits)
            : OptionalLong.empty();
    if (stackKib.isPresent()) {
      String cause =
          "%s; this system's hard limit (ulimit -Hs) keeps the stack at %d MiB, under the memory limit"
              .formatted(ending, (stackKib.getAsLong() + 512) >> 10);
      boolean filledIt = exit.peakKib() >= stackKib.getAsLong() * 9 / 10;
      return new ProgramExit(exit, filledIt ? Verdict.JE : verdict, cause, "");
    }
    String cause =
        CrashCause.describe(exit, ending, names, language, program.couldHaveDebugChecks());
    boolean mayBeTheSandbox = program.isConfined() && DENIED.matcher(exit.stderr()).find();
    return new ProgramExit(
        exit,
        verdict,
        cause + (mayBeTheSandbox ? " (it ran in the sandbox)" : ""),
        "",
        language.find(Setting.CRASH, exit.stderr()).isPresent());
  }

  private static Verdict verdictOf(Exit exit) {
    return switch (exit.cause()) {
      case EXITED, SIGNALLED -> exit.wasRefusedMemory() ? Verdict.MLE : Verdict.RTE;
      case CPU, WALL -> Verdict.TLE;
      case MEMORY -> Verdict.MLE;
      case OUTPUT, DISK -> Verdict.OLE;
      case TASKS, PARENT_KILLED -> Verdict.RTE;
      case NOT_STARTED, CANCELLED -> Verdict.JE;
    };
  }

  boolean endedWell() {
    return verdict == Verdict.AC;
  }

  /** Whether it exited with this code, and reported no fault of its own on the way. */
  boolean hasCode(int code) {
    return code == 0
        ? endedWell()
        : exit.hasCode(code) && !crashed && !CrashCause.showsCrash(exit.stderr());
  }

  /** Whether it needed more time or memory than it was given. */
  boolean overran() {
    return verdict == Verdict.TLE || verdict == Verdict.MLE;
  }

  /** Whether debug checks, which multiply time, memory and stack, may have caused this ending. */
  boolean mayBeTheChecksFault() {
    return overran() || (!endedWell() && OUT_OF_ROOM.matcher(exit.stderr()).find());
  }

  ProgramExit withDescription(String other) {
    return new ProgramExit(exit, verdict, other, remark, crashed);
  }

  ProgramExit withRemark(String text) {
    return text.isEmpty() ? this : new ProgramExit(exit, verdict, description, text, crashed);
  }

  /** The same exit, with time added that the run was spared. */
  ProgramExit withMoreCpu(long micros) {
    Exit longer =
        new Exit(
            exit.cause(), exit.code(), exit.cpuMicros() + micros, exit.peakKib(), exit.stderr());
    return new ProgramExit(longer, verdict, description, remark, crashed);
  }

  /** The same exit as an RTE, because the program changed something that it must not. */
  ProgramExit afterChanging(String what) {
    return new ProgramExit(exit, Verdict.RTE, "changed " + what, "");
  }
}
