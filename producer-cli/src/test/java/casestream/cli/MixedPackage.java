package casestream.cli;

import static casestream.cli.InProcess.write;

import java.io.IOException;
import java.nio.file.Path;

/** A package of two tests, with a submission for each kind of row in the standings. */
final class MixedPackage {
  /** How many submissions fail both tests with WA. */
  static final int WRONG = 4;

  static final int SUBMISSIONS = WRONG + 5;

  private MixedPackage() {}

  static Path writeTo(Path folder) throws IOException {
    write(folder.resolve("problem.yaml"), "name: echo\n");
    for (String file : new String[] {"1.in", "1.ans", "2.in", "2.ans"}) {
      write(folder.resolve("data/secret").resolve(file), file.charAt(0) + "\n");
    }
    Path submissions = folder.resolve("submissions");
    write(submissions.resolve("accepted/broken.py"), "def f(:\n");
    write(submissions.resolve("accepted/echo.py"), "print(input())\n");
    write(submissions.resolve("accepted/other.cob"), "STOP RUN.\n");
    write(submissions.resolve("run_time_error/crash.py"), "raise SystemExit('gave up')\n");
    write(submissions.resolve("wrong_answer/right.py"), "print(input())\n");
    for (int i = 1; i <= WRONG; i++) {
      write(submissions.resolve("wrong_answer/wrong" + i + ".py"), "print('guess" + i + "')\n");
    }
    return folder;
  }
}
