package casestream.problems.zhang;

import static java.nio.charset.StandardCharsets.US_ASCII;

import casestream.problems.api.CaseReader;
import casestream.problems.api.Cost;
import casestream.problems.api.CountedCases;
import casestream.problems.api.InputLimits;
import casestream.problems.api.Problem;
import casestream.problems.api.Profile;
import casestream.problems.text.OutputFault;
import casestream.problems.text.OutputTokens;
import casestream.problems.text.Range;
import casestream.problems.text.TextSink;
import casestream.problems.text.Tokens;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Colourings of a Rubik's cube up to rotation. A case is the number of colours K. */
public final class AuntZhang implements Problem<Long, Integer> {
  private static final Range COLOURS = new Range("K", 1, 100, 1, 1_000_000_000_000_000_000L);
  private static final Range RELAXED_COLOURS = COLOURS.relaxed();

  /** A number below this takes three bytes in a record, as every answer does. */
  private static final long SHORT = 1 << 20;

  private static final Cost SHORT_COST = new Cost(3, 32, 20);
  private static final Cost LONG_COST = new Cost(10, 32, 20);
  private static final byte[] CASE = "Case ".getBytes(US_ASCII);

  static Range colours(InputLimits limits) {
    return limits == InputLimits.RELAXED ? RELAXED_COLOURS : COLOURS;
  }

  @Override
  public String id() {
    return "aunt-zhang";
  }

  @Override
  public String title() {
    return "Who's Aunt Zhang (HDU 4633)";
  }

  @Override
  public String describe(InputLimits limits) {
    return colours(limits).describe();
  }

  @Override
  public boolean hasShape(List<Integer> numbersPerLine) {
    for (int numbers : numbersPerLine) {
      if (numbers != 1) {
        return false;
      }
    }
    return numbersPerLine.size() >= 2;
  }

  @Override
  public CaseReader<Long> reader(Tokens input, InputLimits limits) {
    Range colours = colours(limits);
    return new CountedCases<>(input, () -> input.next(colours));
  }

  @Override
  public Optional<String> illegality(Long colours, InputLimits limits) {
    Range range = colours(limits);
    return range.contains(colours) ? Optional.empty() : Optional.of(range.refusal(colours));
  }

  @Override
  public Cost cost(Long colours) {
    return colours < SHORT ? SHORT_COST : LONG_COST;
  }

  @Override
  public Integer solve(Long colours) {
    return Colourings.count(colours);
  }

  @Override
  public int casesPerInput() {
    return 100;
  }

  @Override
  public void writeHeader(long cases, TextSink out) throws IOException {
    out.writeNumber(cases, '\n');
  }

  @Override
  public void writeCase(Long colours, TextSink out) throws IOException {
    out.writeNumber(colours, '\n');
  }

  @Override
  public void writeAnswer(long number, Integer colourings, TextSink out) throws IOException {
    out.write(CASE);
    out.writeNumber(number, ':');
    out.writeAscii(' ');
    out.writeNumber(colourings, '\n');
  }

  @Override
  public Optional<OutputFault> check(long number, Long colours, OutputTokens output)
      throws IOException {
    Optional<OutputFault> fault = output.expect("Case");
    if (fault.isEmpty()) {
      fault = output.expect(number + ":");
    }
    return fault.isPresent() ? fault : output.expect(Colourings.count(colours), "the colourings");
  }

  @Override
  public List<Profile<Long>> profiles() {
    return ZhangProfiles.ALL;
  }

  @Override
  public Iterable<Long> shrink(Long colours, InputLimits limits) {
    return ZhangShrinker.shrink(colours);
  }
}
