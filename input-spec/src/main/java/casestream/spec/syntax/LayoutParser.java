package casestream.spec.syntax;

import casestream.spec.model.Block;
import casestream.spec.model.Expr;
import casestream.spec.model.Field;
import casestream.spec.model.Node;
import casestream.spec.model.Operator;
import casestream.spec.model.Source;
import casestream.spec.model.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the layout lines of a spec into nodes, and lists their fields and blocks. */
final class LayoutParser {
  private static final int MOST_ITEMS = 256;
  private static final Node LINE_END = new Node.LineEnd();

  private final List<Line> lines;
  private final Map<String, Type> types;
  private final ExpressionParser expressions;
  private final SpecDraft draft;
  private int index;

  /** A name that is not among {@code types} is an integer. */
  LayoutParser(
      List<Line> lines, Map<String, Type> types, ExpressionParser expressions, SpecDraft draft) {
    this.lines = lines;
    this.types = types;
    this.expressions = expressions;
    this.draft = draft;
  }

  List<Node> parse() {
    Line first = lines.get(0);
    List<Node> layout = block(newBlock(null, null, 1, first.source()), first.indent());
    if (index < lines.size()) {
      throw lines.get(index).source().error("this line is indented less than the first");
    }
    return layout;
  }

  private List<Node> block(Block block, int indent) {
    List<Node> nodes = new ArrayList<>();
    while (index < lines.size() && lines.get(index).indent() >= indent) {
      Line line = lines.get(index++);
      if (line.indent() > indent) {
        throw line.source().error("this line is not indented like the others of its block");
      }
      Cursor cursor = new Cursor(line.text(), line.source());
      if (cursor.accept("repeat")) {
        nodes.add(repeat(cursor, block, line));
      } else if (cursor.peek().is("one") && cursor.peek(1).is("of")) {
        nodes.add(choice(block, line));
      } else {
        nodes.addAll(line(cursor, block));
      }
    }
    return nodes;
  }

  private Node repeat(Cursor cursor, Block outer, Line line) {
    Source source = line.source();
    Expr count = draft.bindInLayout(expressions.read(cursor), outer, source);
    Field hidden = null;
    if (cursor.accept("..", "...")) {
      Expr most = draft.bindInLayout(expressions.read(cursor), outer, source);
      hidden = newField(Field.HIDDEN, Type.INTEGER, outer, source);
      draft.addRange(hidden, count, most, source);
      count = new Expr.Latest(hidden);
    }
    cursor.expect(":");
    cursor.expectEnd();
    Block block = newBlock(outer, count, 1, source);
    List<Node> body = block(block, indentAfter(line));
    return new Node.Repeat(
        block, body, hidden, hidden == null ? List.of() : terminator(outer, line));
  }

  /** The literals of the line that follows a repeat with no count. */
  private List<String> terminator(Block outer, Line repeat) {
    if (index == lines.size() && outer.outer() == null) {
      return List.of();
    }
    if (index < lines.size() && lines.get(index).indent() == repeat.indent()) {
      Cursor cursor = new Cursor(lines.get(index).text(), lines.get(index).source());
      List<Node> nodes = new ArrayList<>();
      while (isLiteral(cursor)) {
        addLiteral(cursor, nodes);
      }
      if (cursor.atEnd() && !nodes.isEmpty()) {
        return Node.literalsAtStart(nodes);
      }
    }
    throw repeat
        .source()
        .error("a repeat with no count must end the file, or come before literals such as 0 0");
  }

  private Node choice(Block outer, Line header) {
    if (!header.text().matches("one +of *:")) {
      throw header.source().error("expected 'one of:', with its lines indented below it");
    }
    int indent = indentAfter(header);
    List<Node.Alternative> alternatives = new ArrayList<>();
    while (index < lines.size() && lines.get(index).indent() > header.indent()) {
      Line line = lines.get(index++);
      Cursor cursor = new Cursor(line.text(), line.source());
      if (line.indent() != indent || !isLiteral(cursor)) {
        throw line.source().error("each choice is one line that starts with a literal: 1 L R");
      }
      Block block = newBlock(outer, null, 1, line.source());
      Node.Alternative alternative = new Node.Alternative(block, line(cursor, block));
      for (Node.Alternative other : alternatives) {
        int shared = Math.min(other.lead().size(), alternative.lead().size());
        if (other.lead().subList(0, shared).equals(alternative.lead().subList(0, shared))) {
          throw line.source()
              .error("its leading literals do not tell it from " + other.block().source().cite());
        }
      }
      alternatives.add(alternative);
    }
    return new Node.Choice(alternatives);
  }

  private int indentAfter(Line header) {
    if (index == lines.size() || lines.get(index).indent() <= header.indent()) {
      throw header.source().error("expected indented lines below this one");
    }
    return lines.get(index).indent();
  }

  private List<Node> line(Cursor cursor, Block block) {
    List<Node> nodes = new ArrayList<>();
    while (!cursor.atEnd()) {
      if (isLiteral(cursor)) {
        addLiteral(cursor, nodes);
      } else if (cursor.accept("(")) {
        List<String> names = new ArrayList<>();
        do {
          names.add(cursor.expect(Token.Kind.NAME, "a name").name());
        } while (!cursor.accept(")"));
        cursor.expect("[");
        nodes.add(array(names, cursor, block));
      } else {
        nodes.add(named(cursor, block));
      }
    }
    nodes.add(LINE_END);
    return nodes;
  }

  private Node named(Cursor cursor, Block block) {
    Optional<Ellipsis> ellipsis = Ellipsis.at(cursor, Set.of(","));
    if (ellipsis.isPresent()) {
      return array(ellipsis.get(), cursor.source(), block);
    }
    String name = cursor.expect(Token.Kind.NAME, "a name, a number or a word in quotes").name();
    return cursor.accept("[")
        ? array(List.of(name), cursor, block)
        : newField(name, typeOf(name), block, cursor.source());
  }

  private static boolean isLiteral(Cursor cursor) {
    Token.Kind kind = cursor.peek(cursor.peek().is("-") ? 1 : 0).kind();
    return kind == Token.Kind.NUMBER || cursor.peek().kind() == Token.Kind.QUOTED;
  }

  private static void addLiteral(Cursor cursor, List<Node> nodes) {
    String text = (cursor.accept("-") ? "-" : "") + cursor.next().text();
    for (String word : text.split(" ", -1)) {
      if (!word.isEmpty()) {
        nodes.add(new Node.Literal(Alphabets.printable(word, cursor.source())));
      }
    }
  }

  /** The cursor stands after the opening bracket. */
  private Node array(List<String> names, Cursor cursor, Block outer) {
    Expr count = expressions.read(cursor);
    cursor.expect("]");
    if (cursor.peek().is("[")) {
      throw cursor.source().error("write a matrix as one row, such as A[W], under 'repeat H:'");
    }
    return array(names, count, 1, outer, cursor.source());
  }

  private Node array(Ellipsis ellipsis, Source source, Block outer) {
    if (!ellipsis.first().subscript().matches("\\d")) {
      throw source.error("the first subscript must be a digit, as in A_1 ... A_N; or write A[N]");
    }
    int first = Integer.parseInt(ellipsis.first().subscript());
    Expr last = expressions.subscriptOf(ellipsis.last(), source);
    // So that A_0 ... A_{N-1} has the count N, like the arrays that it may be compared with.
    Expr count =
        last instanceof Expr.Operation less
                && less.operator() == Operator.SUBTRACT
                && less.right().is(1L - first)
            ? less.left()
            : last.minus(Expr.of(first - 1L));
    return array(List.of(ellipsis.first().base()), count, first, outer, source);
  }

  private Node array(List<String> names, Expr count, int first, Block outer, Source source) {
    Block block = newBlock(outer, draft.bindInLayout(count, outer, source), first, source);
    List<Node> body = new ArrayList<>();
    names.forEach(name -> body.add(newField(name, typeOf(name), block, source)));
    return new Node.Repeat(block, body, null, List.of());
  }

  private Type typeOf(String name) {
    return types.getOrDefault(name, Type.INTEGER);
  }

  private Field newField(String name, Type type, Block block, Source source) {
    if (draft.fields.size() == MOST_ITEMS) {
      throw source.error("a layout may have at most " + MOST_ITEMS + " names");
    }
    Ambiguities.checkName(name, source);
    Field field = new Field(draft.fields.size(), name, type, block, source);
    draft.add(field);
    return field;
  }

  private Block newBlock(@Nullable Block outer, @Nullable Expr count, int first, Source source) {
    Block block = new Block(draft.blocks.size(), outer, count, first, source);
    if (block.depth() > ExpressionParser.DEEPEST) {
      throw source.error("a layout may be nested at most " + ExpressionParser.DEEPEST + " deep");
    }
    if (draft.blocks.size() == MOST_ITEMS) {
      throw source.error("a layout may have at most " + MOST_ITEMS + " repeats and choices");
    }
    if (count != null && count.decimals() > 0) {
      throw source.error("a count must be a whole number");
    }
    draft.blocks.add(block);
    return block;
  }
}
