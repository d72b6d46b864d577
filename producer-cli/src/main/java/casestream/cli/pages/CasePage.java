package casestream.cli.pages;

import static casestream.cli.console.Quantities.count;
import static casestream.cli.console.Quantities.number;

import casestream.cli.console.Stop;
import casestream.problems.Limits;
import casestream.problems.Problem;
import casestream.problems.text.InputException;
import casestream.problems.text.InputSource;
import java.io.IOException;
import java.io.OutputStream;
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
      Limits limits,
      InputSource input,
      @Nullable InputSource output,
      OptionalLong caseNumber,
      OutputStream page)
      throws IOException, InputException {
    compose(new CaseFiles<>(problem, limits, input, output), caseNumber).writeTo(page);
  }

  private static <C> Page compose(CaseFiles<C, ?> files, OptionalLong asked)
      throws IOException, InputException {
    Survey survey = Survey.of(files);
    long number = asked.orElse(survey.mostTelling());
    if (number < 1 || number > survey.cases()) {
      throw Stop.badInput(
          "%s has %s, so there is no case %s"
              .formatted(files.input().name(), count(survey.cases(), "case"), number));
    }
    CaseFiles.Chosen<C> chosen = files.choose(number);
    InputSource output = files.output();
    String which = "case " + number(number) + " of " + number(survey.cases());
    Html body =
        Html.of(
            "<header><h1>{} <small>{}</small></h1><p>{}{}</p></header>",
            files.problem().id(),
            which,
            files.input().name(),
            output == null ? "" : " · " + output.name());
    Html texts =
        Listing.of("Input of this case", InputSource.of("", files.text(chosen)))
            .add(Listing.of("A right answer", chosen.expected()));
    if (output != null) {
      Optional<String> fault = number == survey.firstWrong() ? survey.fault() : files.check(chosen);
      body.add(verdict(survey, number, fault));
      texts.add(Listing.of("Actual output", output, chosen.span(), fault.orElse("")));
    }
    body.add("{}<div class=texts>{}</div>", files.draw(chosen, "case"), texts);
    return new Page(files.problem().id() + ", " + which, body);
  }

  private static Html verdict(Survey survey, long number, Optional<String> fault) {
    String context;
    if (survey.fault().isEmpty()) {
      context = survey.cases() > 1 ? "So are all the others." : "";
    } else if (number == survey.firstWrong()) {
      context = survey.cases() > 1 ? "This is the first wrong case." : "";
    } else {
      context = "The first wrong case is " + number(survey.firstWrong()) + ".";
      if (number > survey.firstWrong()) {
        context += " If an earlier answer has the wrong length, this one is read out of place.";
      }
    }
    return Html.of(
        "<p class=\"verdict {}\"><b>{}</b> <span>{}</span> <small>{}</small></p>",
        fault.isEmpty() ? "right" : "wrong",
        fault.isEmpty() ? "✓ AC" : "✕ WA",
        fault.orElse("This answer is right."),
        context);
  }
}
