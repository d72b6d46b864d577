package casestream.pipeline.standings;

import casestream.avro.ResultBatch;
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

  @Override
  public synchronized void accept(ResultBatch result) {
    Verdicts verdicts = Tally.verdictsOf(result);
    CaseNumbers numbers = new CaseNumbers(result.getFiles());
    for (int i = 0; i < verdicts.getVerdicts().size(); i++) {
      rows.computeIfAbsent(verdicts.getProgram().toString(), program -> new ArrayList<>())
          .add(TestResult.of(numbers.file(i), verdicts, i));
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
