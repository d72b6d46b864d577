package casestream.pipeline.standings;

import casestream.avro.StoredConclusion;
import casestream.packages.model.Score;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the table of a scored problem shows beside the verdicts.
 *
 * @param groups the names of those whose points are shown
 * @param best the best score, if the package bounds it
 */
public record ScoreColumns(List<String> groups, OptionalDouble best) {

  /** Empty if the problem of a stored run is not scored. */
  static Optional<ScoreColumns> of(StoredConclusion stored) {
    return Optional.ofNullable(stored.getGroups())
        .map(names -> names.stream().map(CharSequence::toString).toList())
        .map(groups -> new ScoreColumns(groups, optional(stored.getBestScore())));
  }

  static OptionalDouble optional(@Nullable Double stored) {
    return stored == null ? OptionalDouble.empty() : OptionalDouble.of(stored);
  }

  /** The score's heading, and then each group's. */
  public List<String> headings(String score) {
    List<String> headings = new ArrayList<>();
    headings.add(best.isPresent() ? score + "/" + Score.format(best.getAsDouble()) : score);
    groups.forEach(group -> headings.add(group.replaceFirst("^secret/", "")));
    return headings;
  }

  /** As the table shows them, so that a sum of sevenths is 100. */
  public static BigDecimal rounded(double points) {
    return new BigDecimal(Score.format(points));
  }

  /** A cell for each heading. */
  public List<String> cells(Standing standing) {
    return standing
        .assessment()
        .points()
        .map(
            points ->
                Stream.concat(Stream.of(points.total()), points.byGroup().stream())
                    .map(Score::format)
                    .toList())
        .orElse(Collections.nCopies(groups.size() + 1, "-"));
  }
}
