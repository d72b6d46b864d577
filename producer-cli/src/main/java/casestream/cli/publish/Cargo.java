package casestream.cli.publish;

import casestream.avro.SeedRange;
import casestream.avro.TextCase;
import casestream.avro.TextCases;
import casestream.problems.Cost;
import casestream.stream.payloads.Payloads;
import casestream.stream.topics.Texts;
import java.util.List;
import java.util.function.Function;
import org.apache.avro.specific.SpecificRecord;

/** What a lane needs to know of its cases: their problem, their cost, and how they are packed. */
public record Cargo<C>(
    String problem,
    boolean relaxed,
    Function<C, Cost> cost,
    Function<List<C>, SpecificRecord> payload) {

  /** The cases of a built-in problem. */
  public static <C> Cargo<C> of(Payloads<C, ?> payloads, boolean relaxed) {
    return new Cargo<>(
        payloads.problem().id(), relaxed, payloads.problem()::cost, payloads::encodeCases);
  }

  /** Whole judge inputs, for programs. */
  public static Cargo<TextCase> ofTexts() {
    return new Cargo<>("", false, Cargo::costOf, TextCases::new);
  }

  private static Cost costOf(TextCase text) {
    int answer = text.getAnswer() == null ? 0 : Texts.recordBytes(text.getAnswer());
    return new Cost(Texts.recordBytes(text.getInput()) + answer, 0, 0);
  }

  /** Consecutive seeds, for a generator. */
  public static Cargo<Long> ofSeeds() {
    Cost nothing = new Cost(0, 0, 0);
    return new Cargo<>(
        "",
        false,
        seed -> nothing,
        seeds -> new SeedRange(seeds.isEmpty() ? 0 : seeds.get(0), seeds.size(), List.of()));
  }
}
