package casestream.stream.tasks;

import static casestream.stream.payloads.IllegalBatchException.expect;

import casestream.avro.CaseBatch;
import casestream.avro.StoredGeneratorCall;
import casestream.avro.TextCase;
import casestream.avro.TextCases;
import casestream.judge.run.GeneratorCall;
import casestream.judge.run.Judge;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.MadeTest;
import casestream.judge.run.Role;
import casestream.sandbox.Cancellation;
import casestream.stream.payloads.CaseNumbers;
import casestream.stream.topics.TextStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The text cases of a batch whose inputs are given or generated, and are yet to be validated. */
public record NewInputs(
    CaseBatch batch, Judge judge, JudgeSetup setup, TextStore texts, Cancellation cancellation) {
  List<TextCase> cases() {
    List<TextCase> cases = expect(TextCases.class, batch.getPayload()).getCases();
    new CaseNumbers(batch.getFiles()).requireSize(cases.size());
    return cases;
  }

  /**
   * Makes and validates the input of a case and, if it {@code solves}, has the program answer it.
   */
  MadeTest make(TextCase test, boolean solves) throws IOException {
    BatchJudge.require(
        TestConditions.of(batch.getTask()).testFiles().isEmpty(), "a new test comes with no files");
    StoredGeneratorCall stored = test.getGenerator();
    if (stored == null) {
      Path input = texts.save(test.getInput(), judge.scratchFile("given.in"));
      return new MadeTest(judge.completeTest(setup, input, solves, cancellation), Map.of());
    }
    BatchJudge.require(setup.has(Role.GENERATOR), "a generator's arguments need a generator");
    GeneratorCall call =
        new GeneratorCall(
            TestConditions.arguments(stored.getArgs()), stored.getSeed(), stored.getAttempts());
    return judge.makeTest(setup, call, solves, cancellation);
  }
}
