package casestream.judge.feedback;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.judge.compare.Quoting;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The folder in which a checker or an interactor of the ICPC convention leaves its files. */
public record FeedbackFolder(Path path) {
  private static final String JUDGE_MESSAGE = "judgemessage.txt";
  private static final String SCORE = "score.txt";
  private static final String SHARE = "score_multiplier.txt";
  private static final String NEXT_PASS = "nextpass.in";
  private static final int READ_BYTES = 4096;
  private static final int SEARCHED_BYTES = 1 << 20;
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d++\\.?\\d*+|\\.\\d++)([Ee][+-]?\\d++)?");

  /**
   * The start of its message, if it wrote one.
   *
   * @param earlier the folder as the pass before left it, whose message is skipped
   */
  public Optional<String> message(@Nullable FeedbackFolder earlier) throws IOException {
    for (String name : List.of(JUDGE_MESSAGE, "judgeerror.txt", "teammessage.txt")) {
      if (has(name) && Files.size(path.resolve(name)) > 0) {
        Path old = earlier != null && earlier.has(name) ? earlier.path.resolve(name) : null;
        boolean wasAppended =
            old != null && Files.mismatch(old, path.resolve(name)) == Files.size(old);
        return Optional.of(
            Quoting.line(read(name, old != null && wasAppended ? Files.size(old) : 0)));
      }
    }
    return Optional.empty();
  }

  /** Its score or its share, if it gave one. */
  public JuryFeedback score() throws IOException, BadScoreException {
    if (exists(SCORE) && exists(SHARE)) {
      throw new BadScoreException("wrote both " + SCORE + " and " + SHARE);
    }
    if (exists(SCORE)) {
      return JuryFeedback.ofScore(numberIn(SCORE));
    }
    if (!exists(SHARE)) {
      return JuryFeedback.NONE;
    }
    double share = numberIn(SHARE);
    if (share < 0 || share > 1) {
      throw new BadScoreException("gave " + share + " in " + SHARE + ", which is not from 0 to 1");
    }
    return JuryFeedback.ofShare(share);
  }

  /** Those of these phrases that are anywhere in judgemessage.txt. */
  public List<String> find(List<String> phrases) throws IOException {
    if (phrases.isEmpty() || !has(JUDGE_MESSAGE)) {
      return List.of();
    }
    // One character for each byte, so that no part of the file ends inside a character.
    List<String> missing = new ArrayList<>(phrases.stream().map(FeedbackFolder::asBytes).toList());
    int overlap = missing.stream().mapToInt(String::length).max().orElse(0);
    try (InputStream in = Files.newInputStream(path.resolve(JUDGE_MESSAGE))) {
      String text = "";
      byte[] part;
      do {
        part = in.readNBytes(SEARCHED_BYTES);
        text = text.substring(Math.max(0, text.length() - overlap)) + new String(part, ISO_8859_1);
        missing.removeIf(text::contains);
      } while (part.length > 0);
    }
    return phrases.stream().filter(phrase -> !missing.contains(asBytes(phrase))).toList();
  }

  public boolean asksForAnotherPass() {
    return has(NEXT_PASS);
  }

  /** Moves the input of the next pass out of this folder. */
  public Path takeNextInput(Path to) throws IOException {
    return Files.move(path.resolve(NEXT_PASS), to, StandardCopyOption.REPLACE_EXISTING);
  }

  /** Copies its files into another folder, over any of the same names. */
  public FeedbackFolder copyInto(Path other) throws IOException {
    List<Path> entries;
    try (Stream<Path> tree = Files.walk(path)) {
      entries = tree.toList();
    }
    for (Path entry : entries) {
      Path copy = other.resolve(path.relativize(entry));
      if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
        Files.createDirectories(copy);
      } else {
        Files.copy(entry, copy, StandardCopyOption.REPLACE_EXISTING, LinkOption.NOFOLLOW_LINKS);
      }
    }
    return new FeedbackFolder(other);
  }

  /** Reads a number by the package format's grammar. {@code where} completes the error. */
  static double number(String text, String where) throws BadScoreException {
    if (!NUMBER.matcher(text).matches() || Double.isInfinite(Double.parseDouble(text))) {
      throw new BadScoreException(
          "gave '" + Quoting.line(text) + "' " + where + ", which is not a number");
    }
    // The addition turns -0 into 0.
    return Double.parseDouble(text) + 0.0;
  }

  private double numberIn(String name) throws IOException, BadScoreException {
    if (!has(name) || Files.size(path.resolve(name)) > READ_BYTES) {
      throw new BadScoreException("left a " + name + " that is not a file with one number");
    }
    return number(read(name, 0).strip(), "in " + name);
  }

  private static String asBytes(String phrase) {
    return new String(phrase.getBytes(UTF_8), ISO_8859_1);
  }

  private String read(String name, long from) throws IOException {
    try (InputStream in = Files.newInputStream(path.resolve(name))) {
      in.skipNBytes(from);
      return new String(in.readNBytes(READ_BYTES), UTF_8);
    }
  }

  private boolean exists(String name) {
    return Files.exists(path.resolve(name), LinkOption.NOFOLLOW_LINKS);
  }

  /** A link could lead out of the sandbox, and a pipe would never end. */
  private boolean has(String name) {
    return Files.isRegularFile(path.resolve(name), LinkOption.NOFOLLOW_LINKS);
  }
}
