package casestream.spec;

import casestream.problems.text.InputSource;
import casestream.problems.text.SavedText;
import casestream.spec.bounds.Bounds;
import casestream.spec.input.Checklist;
import casestream.spec.model.Source;
import casestream.spec.syntax.SpecParser;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;

/**
 * A spec as it was written.
 *
 * @param file what errors call it
 * @param where constraints that the user added with {@code --where}
 */
public record SpecText(String file, String text, List<String> where) {
  /** Reads a spec from a file as an editor saved it. No more is read than a spec may have. */
  public static SpecText read(InputSource source, List<String> where) throws IOException {
    try (InputStream in = SavedText.asUtf8(source.open())) {
      byte[] bytes = in.readNBytes(SpecParser.MOST_BYTES + 1);
      if (bytes.length > SpecParser.MOST_BYTES) {
        throw SpecParser.tooLong(source.name());
      }
      return new SpecText(source.name(), new String(bytes, StandardCharsets.UTF_8), where);
    }
  }

  /** Throws {@link SpecException} at the first fault. */
  public InputSpec parse() {
    return parseWith("", List.of());
  }

  /** The same with further constraints, which errors call by the name of their option. */
  public InputSpec parseWith(String option, List<String> constraints) {
    List<Source> added =
        Stream.concat(
                where.stream().map(text -> new Source("--where", 1, text)),
                constraints.stream().map(text -> new Source(option, 1, text)))
            .toList();
    return new InputSpec(new Checklist(new Bounds(SpecParser.parse(file, text, added))));
  }
}
