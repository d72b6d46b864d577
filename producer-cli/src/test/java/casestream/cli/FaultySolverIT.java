package casestream.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import casestream.avro.Outcome;
import casestream.avro.ResultBatch;
import casestream.avro.TextAnswers;
import casestream.avro.TextCase;
import casestream.avro.TextCases;
import casestream.judge.Builds;
import casestream.problems.Problem;
import casestream.problems.zhang.AuntZhang;
import casestream.stream.topics.Texts;
import casestream.stream.worker.Toolbox;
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
    Served served = Served.shared();
    ForeignProducer producer = new ForeignProducer(served, "faulty");
    for (int k : new int[] {13, 14, 2}) {
      var cases =
          new TextCases(List.of(new TextCase(Texts.inline(("1\n" + k).getBytes(UTF_8)), null)));
      producer.send(ForeignProducer.batch("k" + k, "aunt-zhang", "k.in", 1, cases));
    }
    var setup =
        new Worker.Setup(
            served.connection.cluster(),
            served.connection.board(),
            List.of(faultyZhang()),
            new Toolbox(new Builds(served.folder), hash -> false),
            1);
    try (Worker worker = Worker.join(setup, "faulty")) {
      Launched.until("the last batch is solved", () -> !served.results("k2").isEmpty());
      worker.check();
    }

    ResultBatch threw = served.results("k13").get(0);
    assertThat(threw.getOutcome()).isEqualTo(Outcome.FAILED);
    assertThat(threw.getReason().toString()).contains("unlucky");
    assertThat(served.results("k14").get(0).getReason().toString()).contains("StackOverflowError");
    TextAnswers answers = (TextAnswers) served.results("k2").get(0).getAnswers();
    assertThat(served.connection.texts().read(answers.getOutputs().get(0)))
        .asString()
        .isEqualTo("Case 1: 1330\n");
  }
}
