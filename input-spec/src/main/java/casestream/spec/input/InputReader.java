package casestream.spec.input;

import casestream.problems.text.Excerpt;
import casestream.problems.text.InputException;
import casestream.spec.bounds.Bounds;
import casestream.spec.model.Block;
import casestream.spec.model.Field;
import casestream.spec.model.Node;
import casestream.spec.model.Spec;
import casestream.spec.model.Type;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads one input by its spec, and stops at the first thing that is illegal. */
public final class InputReader {
  /** A kept value takes about a hundred bytes. */
  private static final int MOST_KEPT_VALUES = 2_000_000;

  private final Checklist list;
  private final Spec spec;
  private final Checker checker;
  private final String file;
  private final TextCursor text;
  private final Watcher watcher;
  private int room;

  /** Where the latest value stood, which is where a fault of a whole block is reported. */
  private long lastLine = 1;

  /** Is told of what has been found legal so far. */
  interface Watcher {
    Watcher NONE = new Watcher() {};

    default void valueRead(Field field, Memory memory) {}

    /** {@code sum} is an index into those of the spec. */
    default void sumEnded(int sum, Memory memory) {}
  }

  private InputReader(
      Checklist list, String file, ByteBuffer bytes, boolean keep, Watcher watcher) {
    this.list = list;
    this.watcher = watcher;
    spec = list.spec();
    checker = new Checker(list);
    this.file = file;
    text = new TextCursor(bytes);
    room = keep ? MOST_KEPT_VALUES : -1;
  }

  /** With {@code keep}, the reading has the parts of the input. */
  public static Reading read(Checklist list, String file, ByteBuffer bytes, boolean keep)
      throws InputException {
    return new InputReader(list, file, bytes, keep, Watcher.NONE).readAll();
  }

  static void read(Checklist list, String file, ByteBuffer bytes, Watcher watcher)
      throws InputException {
    new InputReader(list, file, bytes, false, watcher).readAll();
  }

  private Reading readAll() throws InputException {
    List<Part> parts = new ArrayList<>();
    read(spec.layout(), parts);
    end(spec.root());
    text.passBlankLines();
    if (!text.atEnd()) {
      throw expected("the end of the input", text.word(true));
    }
    return new Reading(
        checker.measure(), text.untidiness(), room < 0 ? Optional.empty() : Optional.of(parts));
  }

  private void read(List<Node> nodes, List<Part> parts) throws InputException {
    for (Node node : nodes) {
      if (node instanceof Field field) {
        keep(read(field), parts);
      } else if (node instanceof Node.Repeat repeat) {
        read(repeat, parts);
      } else if (node instanceof Node.Choice choice) {
        read(choice, parts);
      } else if (node instanceof Node.Literal literal) {
        String word = text.word(true);
        if (!word.equals(literal.text())) {
          throw expected("'" + literal.text() + "'", word);
        }
      } else if (!text.endLine()) {
        throw expected("the end of the line", text.word(true));
      }
    }
  }

  private void keep(Part part, List<Part> parts) {
    if (room >= 0) {
      room--;
      parts.add(part);
    }
  }

  private Part.Value read(Field field) throws InputException {
    boolean hasSpaces = field.type() instanceof Type.Text type && type.alphabet().contains(" ");
    boolean mayBeEmpty = field.isString() && checker.allowsEmpty(field);
    String word = hasSpaces ? text.restOfLine() : text.word(!mayBeEmpty);
    lastLine = text.line();
    if (word.isEmpty() && !mayBeEmpty) {
      throw expected(field.name(), word);
    }
    Part.Value value = Words.parse(field, word, what -> expected(what, word));
    offer(value);
    return value;
  }

  private void read(Node.Repeat repeat, List<Part> parts) throws InputException {
    Block block = repeat.block();
    Field hidden = repeat.hiddenCount();
    require(checker.enter(block, hidden == null));
    Memory memory = checker.memory();
    List<List<Part>> rounds = new ArrayList<>();
    while (hidden == null ? memory.round(block) < memory.count(block) : goesOn(repeat)) {
      List<Part> round = new ArrayList<>(repeat.body().size());
      checker.begin(block);
      read(repeat.body(), round);
      end(block);
      if (room >= 0) {
        room -= round.isEmpty() ? 1 : 0;
        rounds.add(List.copyOf(round));
      }
    }
    if (hidden != null) {
      Part.Value count = Part.Value.of(hidden, BigDecimal.valueOf(memory.round(block)));
      offer(count);
      keep(count, parts);
    }
    require(checker.leave(block));
    keep(new Part.Rounds(repeat, rounds), parts);
  }

  private boolean goesOn(Node.Repeat repeat) throws InputException {
    List<String> next = text.peek(repeat.terminator().size() + 1);
    if (checker.memory().round(repeat.block()) > Bounds.MOST_INPUT_BYTES) {
      throw expected("the next round", text.word(true));
    }
    return !next.isEmpty() && !next.equals(repeat.terminator());
  }

  private void read(Node.Choice choice, List<Part> parts) throws InputException {
    for (Node.Alternative line : choice.alternatives()) {
      if (text.peek(line.lead().size()).equals(line.lead())) {
        keep(new Part.Chosen(line), parts);
        checker.begin(line.block());
        read(line.body(), parts);
        end(line.block());
        return;
      }
    }
    String leads =
        choice.alternatives().stream()
            .map(line -> "'" + String.join(" ", line.lead()) + "'")
            .collect(Collectors.joining(" or "));
    throw expected("a line that starts with " + leads, text.word(true));
  }

  private void offer(Part.Value value) throws InputException {
    require(checker.offer(value));
    watcher.valueRead(value.field(), checker.memory());
  }

  private void end(Block block) throws InputException {
    require(checker.end(block));
    for (int sum : list.at(block).sums()) {
      watcher.sumEnded(sum, checker.memory());
    }
  }

  private void require(@Nullable Objection objection) throws InputException {
    if (objection != null) {
      throw new InputException(
          file, lastLine, objection.cause().get() + "; the spec says " + objection.source().cite());
    }
  }

  private InputException expected(String what, String word) {
    String nothing = text.atEnd() ? "the end of the input" : "the end of the line";
    byte[] bytes = word.getBytes(StandardCharsets.UTF_8);
    String found = word.isEmpty() ? nothing : Excerpt.quote(bytes, 0, bytes.length);
    return new InputException(file, text.line(), "expected " + what + ", found " + found);
  }
}
