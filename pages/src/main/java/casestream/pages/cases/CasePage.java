package casestream.pages.cases;

import static casestream.pipeline.messages.Quantities.count;
import static casestream.pipeline.messages.Quantities.number;

import casestream.pages.html.Html;
import casestream.pages.html.Listing;
import casestream.pages.html.Page;
import casestream.pipeline.messages.BadInputException;
import casestream.problems.api.InputLimits;
import casestream.problems.api.Problem;
import casestream.problems.text.InputException;
import casestream.problems.text.InputSource;
import casestream.problems.text.OutputFault;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The page of one case: its verdict, its picture and its texts. */
public final class CasePage {
  private CasePage() {}

  /**
   * Writes the page, or nothing if the input is bad. Each source is opened several times.
   *
   * @param caseNumber from 1; if empty, the first wrong case, or else the first
   */
  public static void write(
      Problem<?, ?> problem,
      InputLimits limits,
      InputSource input,
      @Nullable InputSource output,
      OptionalLong caseNumber,
      OutputStream page)
      throws IOException, InputException {
    compose(new CaseFiles<>(problem, limits, input, output), caseNumber).writeTo(page);
  }

  private static <C> Page compose(CaseFiles<C, ?> files, OptionalLong asked)
      throws IOException, InputException {
    OutputCheck check = OutputCheck.of(files);
    long number = asked.orElse(check.defaultCase());
    if (number < 1 || number > check.cases()) {
      throw new BadInputException(
          "%s has %s, so there is no case %s"
              .formatted(files.input().name(), count(check.cases(), "case"), number));
    }
    CaseFiles.Chosen<C> chosen = files.choose(number);
    InputSource output = files.output();
    String which = "case " + number(number) + " of " + number(check.cases());
    List<Listing> listings = new ArrayList<>();
    listings.add(Listing.of("Input of this case", InputSource.of("", files.text(chosen))));
    listings.add(Listing.of("A right answer", chosen.expected()));
    CaseView.Judgement judgement = null;
    if (output != null) {
      Optional<OutputFault> fault =
          number == check.firstWrong() ? check.fault() : files.check(chosen);
      String reason = fault.map(OutputFault::message).orElse("This answer is right.");
      judgement = new CaseView.Judgement(fault.isEmpty(), reason, context(check, number));
      long line = fault.map(OutputFault::line).orElse(OutputFault.NO_LINE);
      listings.add(Listing.of("Actual output", output, chosen.span(), line));
    }
    String names = files.input().name() + (output == null ? "" : " · " + output.name());
    CaseView view =
        new CaseView(
            files.problem().id(), which, names, judgement, files.draw(chosen, "case"), listings);
    return Page.of(view.problem() + ", " + which, Html.render("cases/page.jte", view));
  }

  private static String context(OutputCheck check, long number) {
    if (check.fault().isEmpty()) {
      return check.cases() > 1 ? "So are all the others." : "";
    }
    if (number == check.firstWrong()) {
      return check.cases() > 1 ? "This is the first wrong case." : "";
    }
    String first = "The first wrong case is " + number(check.firstWrong()) + ".";
    return number < check.firstWrong()
        ? first
        : first + " If an earlier answer has the wrong length, this one is read out of place.";
  }
}
