package casestream.pages.report;

/**
 * A bar in a table. It is drawn as SVG, because the page's policy forbids inline styles.
 *
 * @param style its CSS class, or empty
 */
public record Bar(long value, long whole, String style) {
  /** Its width. Anything above zero stays visible, since a rare value is often what matters. */
  public double percent() {
    return value <= 0 ? 0 : Math.max(0.6, Math.round(1000.0 * value / whole) / 10.0);
  }
}
