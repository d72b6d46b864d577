package casestream.stream.tasks;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.avro.Failure;
import casestream.avro.VerdictCode;
import casestream.judge.run.Diagnosis;
import casestream.judge.run.Role;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoredDiagnosesTest {
  @ParameterizedTest
  @CsvSource({
    "JE, the generator exited with code 1, GENERATOR, 0",
    "JE, the reference was killed by signal 11, REFERENCE, 0",
    "WA, the generator is what a checker might blame, PROGRAM, 0",
    "WA, 'case 2, output line 14: expected 1', PROGRAM, 14"
  })
  void aFailureOfTheFirstFormatIsReadFromItsText(
      VerdictCode verdict, String detail, Role culprit, long line) {
    Failure old = new Failure("f", List.of(1L), verdict, detail, null, null, null, null);

    assertThat(StoredDiagnoses.of(old)).isEqualTo(new Diagnosis(culprit, line, detail));
  }

  @Test
  void fieldsAreBelievedWhateverTheTextSays() {
    String detail = "the generator of line 3";
    Failure failure =
        new Failure(
            "f", List.of(1L), VerdictCode.JE, detail, null, null, null, null, "checker", 0L);

    assertThat(StoredDiagnoses.of(failure)).isEqualTo(new Diagnosis(Role.CHECKER, 0, detail));
  }
}
