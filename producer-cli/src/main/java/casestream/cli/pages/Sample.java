package casestream.cli.pages;

import static casestream.cli.console.Quantities.number;

/** The first rows of a list of faults that may have millions. */
final class Sample {
  private static final int ROWS = 50;
  private static final int CHARS = 600;

  private final Html rows = new Html();
  private long count;

  void add(CharSequence subject, CharSequence fault) {
    if (++count <= ROWS) {
      rows.add("<dt>{}<dd>{}", Html.clip(subject, CHARS), Html.clip(fault, CHARS));
    }
  }

  /** Nothing if the list is empty. */
  Html draw(String heading) {
    if (count == 0) {
      return new Html();
    }
    return Html.of(
        "<section class=card><h2>{} <small>{}{}</small></h2><dl class=faults>{}</dl></section>",
        heading,
        count > ROWS ? "the first " + ROWS + " of " : "",
        number(count),
        rows);
  }
}
