package casestream.judge.spec;

import casestream.judge.run.Checking;
import casestream.judge.run.Judge;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Role;
import casestream.judge.run.Trial;
import casestream.sandbox.Cancellation;
import casestream.spec.generate.Generator;
import casestream.spec.input.Input;
import casestream.spec.input.Measure;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;

/** Judges a program on the cases of one spec and one seed. Any number of threads may share it. */
public final class SpecJudge {
  private final SpecSetup spec;
  private final Generator generator;
  private final long seed;
  private final ReferenceReach reach;

  /** A trial, and how many values its input has. */
  public record Judged(Trial trial, long values) {}

  /** Throws {@link SpecException} if no input is found that satisfies the spec. */
  public SpecJudge(SpecSetup spec, long seed, JudgeSetup setup) {
    this.spec = spec;
    this.seed = seed;
    generator = spec.spec().generator();
    reach = new ReferenceReach(spec.referenceBudget(setup), spec.referenceTime() != null);
  }

  /** Generates the case at an index, from 0, and judges the program on it. */
  public Judged judgeCase(Judge judge, JudgeSetup setup, long index, Cancellation cancellation)
      throws IOException {
    Input input = generator.generate(seed, index).input();
    Path file = input.save(judge.freshScratchFile("generated.in"));
    Measure measure = input.measure();
    JudgeSetup chosen = spec.withReference(setup, input.bytes(), reach.budgetFor(measure));
    long began = System.nanoTime();
    Trial trial = judgeBy(judge, setup, chosen, file, cancellation);
    if (trial.checking() == Checking.REFERENCE_OVERRAN) {
      reach.overran(measure, Objects.requireNonNull(chosen.referenceBudget()));
    } else if (trial.checking() != Checking.INPUT_REJECTED) {
      reach.finished(Duration.ofNanos(System.nanoTime() - began), chosen.has(Role.REFERENCE));
    }
    return new Judged(trial, measure.values());
  }

  /** Generates the case at an index, from 0, into a file of the judge's. */
  public Path inputAt(Judge judge, long index) throws IOException {
    return generator.generate(seed, index).input().save(judge.freshScratchFile("generated.in"));
  }

  /** Judges the program on an input that an earlier run stored. */
  public Judged judgeStored(Judge judge, JudgeSetup setup, Path input, Cancellation cancellation)
      throws IOException {
    ByteBuffer text = ByteBuffer.wrap(Files.readAllBytes(input));
    Trial trial = judgeBy(judge, setup, spec.forKnownInput(setup, text), input, cancellation);
    return new Judged(trial, spec.spec().measure(text).map(Measure::values).orElse(0L));
  }

  /** An interactor whose checker was left out may have judged nothing but the form. */
  private static Trial judgeBy(
      Judge judge, JudgeSetup whole, JudgeSetup chosen, Path input, Cancellation cancellation)
      throws IOException {
    Trial trial = judge.judgeInput(chosen, input, null, cancellation);
    return whole.has(Role.CHECKER) && !chosen.has(Role.CHECKER) ? trial.asUnchecked() : trial;
  }
}
