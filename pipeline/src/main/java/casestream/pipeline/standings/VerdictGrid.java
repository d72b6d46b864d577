package casestream.pipeline.standings;

import casestream.avro.Failure;
import casestream.avro.ResultBatch;
import casestream.avro.VerdictCode;
import casestream.avro.Verdicts;
import casestream.pipeline.collect.ResultHandler;
import casestream.pipeline.verdicts.Tally;
import casestream.stream.payloads.CaseNumbers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The verdict of each program on each test. The publisher may read it while it fills. */
public final class VerdictGrid implements ResultHandler {
  private final Map<String, List<TestResult>> rows = new LinkedHashMap<>();
  private long cases;

  /** One program on one test. */
  public record TestResult(String test, VerdictCode verdict, long cpuMicros, String detail) {}

  @Override
  public synchronized void accept(ResultBatch result) {
    Verdicts verdicts = Tally.verdictsOf(result);
    CaseNumbers numbers = new CaseNumbers(result.getFiles());
    for (int i = 0; i < verdicts.getVerdicts().size(); i++) {
      String test = numbers.file(i);
      String detail =
          verdicts.getFailures().stream()
              .filter(failure -> test.contentEquals(failure.getFile()))
              .map(Failure::getDetail)
              .findFirst()
              .orElse("")
              .toString();
      long cpuMicros = verdicts.getExecutions().get(i).getCpuMicros();
      rows.computeIfAbsent(verdicts.getProgram().toString(), program -> new ArrayList<>())
          .add(new TestResult(test, verdicts.getVerdicts().get(i), cpuMicros, detail));
      cases++;
    }
  }

  @Override
  public synchronized long cases() {
    return cases;
  }

  /** A program's results, in the order of the tests. */
  public synchronized List<TestResult> row(String program) {
    return List.copyOf(rows.getOrDefault(program, List.of()));
  }
}
