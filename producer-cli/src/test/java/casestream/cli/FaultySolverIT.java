package casestream.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import casestream.avro.Outcome;
import casestream.avro.ResultBatch;
import casestream.avro.TextAnswers;
import casestream.avro.TextCase;
import casestream.avro.TextCases;
import casestream.judge.build.BuildCache;
import casestream.judge.results.ResultCache;
import casestream.problems.api.Problem;
import casestream.problems.zhang.AuntZhang;
import casestream.sandbox.Cancellation;
import casestream.stream.tasks.TrustedPrograms;
import casestream.stream.topics.TextStore;
import casestream.stream.worker.Worker;
import java.lang.reflect.Proxy;
import java.util.List;
import org.junit.jupiter.api.Test;

class FaultySolverIT {
  /** Not the built-in class, so its cases travel as text, as a new problem's would. */
  private static Problem<?, ?> faultyZhang() {
    AuntZhang real = new AuntZhang();
    return (Problem<?, ?>)
        Proxy.newProxyInstance(
            Problem.class.getClassLoader(),
            new Class<?>[] {Problem.class},
            (self, method, args) -> {
              if (method.getName().equals("solve") && args[0].equals(13L)) {
                throw new IllegalStateException("unlucky");
              }
              if (method.getName().equals("solve") && args[0].equals(14L)) {
                return depth(0);
              }
              return method.invoke(real, args);
            });
  }

  private static int depth(int sofar) {
    return sofar < 0 ? 0 : depth(sofar + 1) + 1;
  }

  @Test
  void aSolverThatThrowsOrOverflowsItsStackGetsAnOutcomeAndTheWorkerGoesOn() throws Exception {
    ServeProcess served = ServeProcess.shared();
    ForeignProducer producer = new ForeignProducer(served, "faulty");
    for (int k : new int[] {13, 14, 2}) {
      var cases =
          new TextCases(List.of(new TextCase(TextStore.inline(("1\n" + k).getBytes(UTF_8)), null)));
      producer.send(ForeignProducer.batch("k" + k, "aunt-zhang", "k.in", 1, cases));
    }
    var parts =
        new Worker.Parts(
            served.connection.cluster(),
            served.connection.events(),
            List.of(faultyZhang()),
            new TrustedPrograms(new BuildCache(served.folder), hash -> false, false),
            new ResultCache(served.folder.resolve("faulty-results")),
            served.listener,
            Cancellation.NEVER);
    try (Worker worker = Worker.join(parts, 1, "faulty", message -> {})) {
      CliProcess.until("the last batch is solved", () -> !served.results("k2").isEmpty());
      worker.check();
    }

    ResultBatch threw = served.results("k13").get(0);
    assertThat(threw.getOutcome()).isEqualTo(Outcome.FAILED);
    assertThat(threw.getReason().toString()).contains("unlucky");
    assertThat(served.results("k14").get(0).getReason().toString()).contains("StackOverflowError");
    TextAnswers answers = (TextAnswers) served.results("k2").get(0).getAnswers();
    assertThat(served.texts().read(answers.getOutputs().get(0)))
        .asString()
        .isEqualTo("Case 1: 1330\n");
  }
}
