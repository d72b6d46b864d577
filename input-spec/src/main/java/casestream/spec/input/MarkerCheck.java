package casestream.spec.input;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Checks that each marker occurs exactly once in some strings. */
final class MarkerCheck implements PropertyCheck {
  private final String markers;
  private final StringBuilder seen = new StringBuilder();
  private String tested = "";

  MarkerCheck(String markers) {
    this.markers = markers;
  }

  @Override
  public @Nullable Supplier<String> test(List<Part.Value> tuple) {
    tested = tuple.get(0).text();
    for (String marker : markers.split("", 0)) {
      int first = tested.indexOf(marker);
      boolean isSeen = seen.indexOf(marker) >= 0;
      if (first >= 0 && (isSeen || first < tested.lastIndexOf(marker))) {
        return () -> "there is a second '" + marker + "'";
      }
    }
    return null;
  }

  @Override
  public void commit() {
    markers.chars().filter(marker -> tested.indexOf(marker) >= 0).forEach(seen::appendCodePoint);
  }

  @Override
  public @Nullable String finish() {
    for (String marker : markers.split("", 0)) {
      if (seen.indexOf(marker) < 0) {
        return "there is no '" + marker + "'";
      }
    }
    return null;
  }
}
