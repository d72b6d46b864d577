package casestream.pages.report;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.avro.FileEnd;
import casestream.avro.FileSlice;
import casestream.avro.Outcome;
import casestream.avro.ResultBatch;
import casestream.pages.html.Html;
import java.util.List;
import org.junit.jupiter.api.Test;

class RunFiguresTest {
  private final RunFigures figures = new RunFigures();

  private void add(String worker, Outcome outcome, long micros, String text) {
    List<FileSlice> files = List.of(new FileSlice(text, 0L, 500, new FileEnd(500L, text)));
    figures.add(
        "aunt-zhang",
        new ResultBatch("r", "aunt-zhang", 0L, null, files, outcome, text, worker, micros, null));
  }

  @Test
  void tenMillionCasesFromCountlessWorkersAndBadFilesMakeASmallPage() {
    for (int batch = 0; batch < 20_000; batch++) {
      add("worker " + batch, Outcome.TIMED_OUT, batch, "long ".repeat(200));
    }
    assertThat(Html.render("report/figures.jte", figures).toString())
        .contains("timed out", "10,000,000", "(others)", "the first 50 of 20,000")
        .hasSizeLessThan(200_000);
  }

  @Test
  void aTimeOnAnEdgeCountsInTheRangeThatItStarts() {
    add("w", Outcome.SOLVED, 999, "a");
    add("w", Outcome.SOLVED, 1_000, "a");
    add("w", Outcome.SOLVED, 1_999, "a");
    assertThat(Html.render("report/figures.jte", figures).toString())
        .contains("0.5 ms – 1.0 ms<td class=n>1<", "1.0 ms – 2.0 ms<td class=n>2<");
  }

  @Test
  void namesAndReasonsStayText() {
    String markup = "</script><img src=x>\u001b[2J\u202e";
    add(markup, Outcome.FAILED, 1, markup);
    assertThat(Html.render("report/figures.jte", figures).toString())
        .contains("&lt;/script&gt;&lt;img src=x&gt;\\x1b[2J")
        .doesNotContain("</script", "<img", "\u001b", "\u202e");
  }
}
