package casestream.spec;

import casestream.problems.text.InputException;
import casestream.problems.text.InputSource;
import casestream.problems.text.SavedText;
import casestream.spec.bounds.Bounds;
import casestream.spec.generate.Generator;
import casestream.spec.input.BoundsReach;
import casestream.spec.input.Checklist;
import casestream.spec.input.InputReader;
import casestream.spec.input.Measure;
import casestream.spec.input.Part;
import casestream.spec.input.Reading;
import casestream.spec.shrink.Oracle;
import casestream.spec.shrink.Shrinking;
import casestream.spec.sketch.Sketch;
import casestream.spec.sketch.Sketches;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A parsed spec. Any number of threads may use it. */
public final class InputSpec {
  private final Checklist list;
  private @Nullable Generator generator;

  InputSpec(Checklist list) {
    this.list = list;
  }

  /** Throws {@link SpecException} if no input is found that satisfies the spec. */
  public synchronized Generator generator() {
    if (generator == null) {
      generator = new Generator(list);
    }
    return generator;
  }

  /** Checks a file, and throws at the first thing in it that is illegal. */
  public Reading validate(InputSource input) throws IOException, InputException {
    return read(input, false);
  }

  /** Whether a text is legal. */
  public boolean allows(ByteBuffer text) {
    return measure(text).isPresent();
  }

  /** How large a text is; empty if it is not legal. */
  public Optional<Measure> measure(ByteBuffer text) {
    try {
      return Optional.of(InputReader.read(list, "", text, false).measure());
    } catch (InputException e) {
      return Optional.empty();
    }
  }

  /**
   * Shrinks a legal input, as {@link Shrinking#run} does.
   *
   * @return false if it has too many values to be taken apart
   */
  public boolean shrink(InputSource input, boolean costly, Oracle oracle, Runnable checkTime)
      throws IOException, InputException {
    Optional<List<Part>> parts = read(input, true).parts();
    if (parts.isPresent()) {
      Shrinking.run(list, parts.get(), costly, oracle, checkTime);
    }
    return parts.isPresent();
  }

  /** The trees, graphs and grids of a legal input that are small enough to draw. */
  public List<Sketch> sketches(InputSource input) throws IOException, InputException {
    return read(input, true)
        .parts()
        .map(parts -> Sketches.in(parts, list.bounds()))
        .orElse(List.of());
  }

  /**
   * A sentence for each stated bound that none of these inputs reaches.
   *
   * @param illegal is given the fault of each input that does not count
   */
  public List<String> unreachedBy(List<InputSource> inputs, Consumer<InputException> illegal)
      throws IOException {
    BoundsReach reach = new BoundsReach(list);
    for (InputSource input : inputs) {
      try {
        reach.add(input.name(), bytesOf(input));
      } catch (InputException e) {
        illegal.accept(e);
      }
    }
    return reach.unreached();
  }

  private Reading read(InputSource input, boolean keep) throws IOException, InputException {
    return InputReader.read(list, input.name(), bytesOf(input), keep);
  }

  private static ByteBuffer bytesOf(InputSource input) throws IOException, InputException {
    byte[] bytes;
    try (InputStream in = SavedText.asUtf8(input.open())) {
      bytes = in.readNBytes(Bounds.MOST_INPUT_BYTES + 1);
    }
    if (bytes.length > Bounds.MOST_INPUT_BYTES) {
      throw new InputException(
          input.name(), 1, "an input may have at most " + (Bounds.MOST_INPUT_BYTES >> 20) + " MiB");
    }
    return ByteBuffer.wrap(bytes);
  }
}
