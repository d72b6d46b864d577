package casestream.pipeline.direct;

import casestream.judge.build.Executable;
import casestream.judge.compare.CheckerMessage;
import casestream.judge.run.Convention;
import casestream.judge.run.InputCheck;
import casestream.judge.run.Judge;
import casestream.judge.run.TestFiles;
import casestream.pipeline.encoding.ByteOrderMarks;
import casestream.pipeline.files.InputFile;
import casestream.pipeline.files.InputFiles;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.UnfinishedException;
import casestream.pipeline.programs.CompilerFlags;
import casestream.pipeline.programs.ProgramLoader;
import casestream.problems.text.InputException;
import casestream.problems.text.OutputFault;
import casestream.sandbox.Cancellation;
import casestream.spec.InputSpec;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Checks input files in this thread, by a spec or by a validator. */
public record Validation(Listener listener, Cancellation cancellation) {
  /** Finds what is illegal in one file, as {@code FILE:LINE: cause}. */
  private interface Check {
    Optional<String> faultOf(InputFile file) throws IOException;
  }

  /**
   * The fault of each illegal file.
   *
   * @param strict whether white space must be exactly as the layout has it
   */
  public List<String> bySpec(List<InputFile> files, InputSpec spec, boolean strict)
      throws IOException {
    List<String> faults =
        faultsOf(
            files,
            file -> {
              try {
                Optional<String> untidy =
                    spec.validate(file.source())
                        .untidiness()
                        .map(first -> place(file, first.line()) + first.cause());
                if (!strict) {
                  untidy.ifPresent(where -> listener.warning(where + "; --strict refuses that"));
                }
                return untidy.filter(where -> strict);
              } catch (InputException e) {
                return Optional.of(String.valueOf(e.getMessage()));
              }
            });
    if (faults.size() == files.size()) {
      // The files are not to blame if no input at all satisfies the spec. This throws then.
      spec.generator();
    }
    return faults;
  }

  /** The same by a program, which gets each file byte for byte. */
  public List<String> byValidator(
      List<InputFile> files,
      ProgramLoader loader,
      String validator,
      CompilerFlags flags,
      Convention convention)
      throws IOException {
    Executable built = loader.built(loader.require(validator, flags));
    ByteOrderMarks.warnOf(
        files.stream().map(InputFile::source).toList(),
        "the validator gets it unchanged",
        listener);
    try (Judge judge = loader.trusted().newJudge()) {
      return faultsOf(
          files,
          file ->
              faultIn(
                  file,
                  judge.validate(
                      built, convention, List.of(), TestFiles.NONE, file.path(), cancellation)));
    }
  }

  private static Optional<String> faultIn(InputFile file, InputCheck check) {
    String why = check.reason();
    return switch (check.result()) {
      case ACCEPTED -> Optional.empty();
      case REJECTED -> Optional.of(place(file, CheckerMessage.lineIn(why)) + why);
      case FAILED ->
          throw new UnfinishedException(file.source().name() + " could not be checked: " + why);
    };
  }

  /** A validator need not name a line. */
  private static String place(InputFile file, long line) {
    return file.source().name() + (line == OutputFault.NO_LINE ? "" : ":" + line) + ": ";
  }

  private List<String> faultsOf(List<InputFile> files, Check check) throws IOException {
    List<String> faults = new ArrayList<>();
    for (InputFile file : files) {
      cancellation.check();
      InputFiles.requireFile(file.path());
      InputFiles.requireFits(file.path());
      check.faultOf(file).ifPresent(faults::add);
    }
    return faults;
  }
}
