package casestream.cli.publish;

import casestream.problems.Cost;
import casestream.stream.payloads.Payloads;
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
}
