package casestream.pages.failure;

import casestream.pages.html.Listing;
import casestream.pipeline.verdicts.Finding;
import casestream.problems.text.InputSource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/**
 * The texts of one failure.
 *
 * @param wrongLine the line of {@code actual} that is at fault, or 0
 */
public record FailureTexts(
    InputSource input,
    InputSource expected,
    InputSource actual,
    InputSource stderr,
    InputSource transcript,
    long wrongLine) {

  /** How the expected text relates to a right output. */
  public enum Expected {
    /** A right output has the same lines, so the wrong line is marked in both texts. */
    THE_ONLY_ANSWER("Expected output"),
    /** A right output may have other lines. */
    ONE_OF_MANY("One right answer"),
    /** It is not known whether a checker accepts other outputs. */
    UNKNOWN("Expected output");

    private final String heading;

    Expected(String heading) {
      this.heading = heading;
    }
  }

  static FailureTexts of(Finding finding) {
    return new FailureTexts(
        InputSource.of(finding.input()),
        InputSource.of(finding.expected()),
        InputSource.of(finding.actual()),
        InputSource.of(finding.stderr()),
        Files.exists(finding.transcript())
            ? InputSource.of(finding.transcript())
            : InputSource.of("transcript", new byte[0]),
        finding.diagnosis().outputLine());
  }

  /** The input and the actual output, and each other text unless it is empty. */
  public List<Listing> listings(Expected kind) throws IOException {
    List<Listing> listings = new ArrayList<>();
    listings.add(Listing.of("Input", input));
    if (hasBytes(transcript)) {
      listings.add(Listing.ofEnd("Transcript (< to the program, > from it)", transcript));
    }
    if (hasBytes(expected)) {
      listings.add(
          kind == Expected.THE_ONLY_ANSWER
              ? Listing.of(kind.heading, expected, Listing.Span.ALL, wrongLine).asExpected()
              : Listing.of(kind.heading, expected));
    }
    // Unless a checker compared it with an answer, the transcript has all that the program wrote.
    if (!hasBytes(transcript) || hasBytes(expected)) {
      listings.add(Listing.of("Actual output", actual, Listing.Span.ALL, wrongLine));
    }
    if (hasBytes(stderr)) {
      listings.add(Listing.of("Standard error", stderr).asMessages());
    }
    return listings;
  }

  private static boolean hasBytes(InputSource text) throws IOException {
    try (InputStream in = text.open()) {
      return in.read() >= 0;
    }
  }
}
