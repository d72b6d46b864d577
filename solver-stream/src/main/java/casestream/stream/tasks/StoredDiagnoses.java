package casestream.stream.tasks;

import casestream.avro.Failure;
import casestream.avro.VerdictCode;
import casestream.judge.compare.CheckerMessage;
import casestream.judge.run.Diagnosis;
import casestream.judge.run.Role;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Reads the diagnosis of a stored failure. Format 0.1 has only the detail, so for its records the
 * other facts are taken from that text, here and nowhere else.
 */
public final class StoredDiagnoses {
  private StoredDiagnoses() {}

  /** The diagnosis of a failure of any format version. */
  public static Diagnosis of(Failure failure) {
    String detail = failure.getDetail().toString();
    Long line = failure.getOutputLine();
    return new Diagnosis(
        culprit(failure, detail), line != null ? line : CheckerMessage.lineIn(detail), detail);
  }

  private static Role culprit(Failure failure, String detail) {
    CharSequence stored = failure.getCulprit();
    Predicate<Role> isCulprit =
        stored != null
            ? role -> role.word().contentEquals(stored)
            : role ->
                failure.getVerdict() == VerdictCode.JE
                    && detail.startsWith("the " + role.word() + " ");
    return Stream.of(Role.values()).filter(isCulprit).findFirst().orElse(Role.PROGRAM);
  }
}
