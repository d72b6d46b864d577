package casestream.pipeline.publish;

import casestream.avro.SeedRange;
import casestream.avro.TextCase;
import casestream.avro.TextCases;
import casestream.problems.api.Cost;
import casestream.stream.payloads.Payloads;
import casestream.stream.topics.TextStore;
import java.util.List;
import java.util.function.Function;
import org.apache.avro.specific.SpecificRecord;

/**
 * What a {@link BatchCutter} needs to know of its cases: their problem, their cost, and how they
 * are packed.
 */
public record CaseCodec<C>(
    String problem,
    boolean relaxed,
    Function<C, Cost> cost,
    Function<List<C>, SpecificRecord> payload) {

  /** The cases of a built-in problem. */
  public static <C> CaseCodec<C> of(Payloads<C, ?> payloads, boolean relaxed) {
    return new CaseCodec<>(
        payloads.problem().id(), relaxed, payloads.problem()::cost, payloads::encodeCases);
  }

  /** Whole judge inputs, for programs. */
  public static CaseCodec<TextCase> ofTexts() {
    return new CaseCodec<>("", false, CaseCodec::costOf, TextCases::new);
  }

  private static Cost costOf(TextCase text) {
    int answer = text.getAnswer() == null ? 0 : TextStore.recordBytes(text.getAnswer());
    return new Cost(TextStore.recordBytes(text.getInput()) + answer, 0, 0);
  }

  /** Consecutive seeds, for a generator. */
  public static CaseCodec<Long> ofSeeds() {
    Cost nothing = new Cost(0, 0, 0);
    return new CaseCodec<>(
        "",
        false,
        seed -> nothing,
        seeds -> new SeedRange(seeds.isEmpty() ? 0 : seeds.get(0), seeds.size(), List.of()));
  }
}
