package casestream.spec.syntax;

import casestream.spec.model.Node;
import casestream.spec.model.Source;
import casestream.spec.model.Spec;
import casestream.spec.model.SpecException;
import casestream.spec.model.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads a whole spec. The types of names are read first, then the layout, and then the rest. */
public final class SpecParser {
  /** The size of a spec, with all that is added to it. */
  public static final int MOST_BYTES = 64 << 10;

  private final SpecDraft draft = new SpecDraft();
  private final Map<String, Type> types = new HashMap<>();
  private final ExpressionParser expressions =
      new ExpressionParser(
          draft::isLaidOut,
          name -> types.get(name) instanceof Type.Numeric number && number.decimals() > 0);

  private SpecParser() {}

  /**
   * Throws {@link SpecException} at the first fault.
   *
   * @param added further constraints and properties, each with the name that errors give it
   */
  public static Spec parse(String file, String text, List<Source> added) {
    Source start = new Source(file, 1, "");
    long size = text.length() + added.stream().mapToLong(more -> more.text().length()).sum();
    if (size > MOST_BYTES) {
      throw tooLong(file);
    }
    List<Line> lines = new ArrayList<>(Line.allOf(file, text));
    if (lines.stream().noneMatch(line -> line.kind() == Line.Kind.LAYOUT)) {
      throw start.error("the spec has no layout, such as a line 'N' and a line 'A[N]'");
    }
    for (Source more : added) {
      List<Line> constraints = Line.allOf(more.file(), more.text());
      if (constraints.isEmpty()
          || constraints.stream().anyMatch(line -> line.kind() == Line.Kind.LAYOUT)) {
        throw more.error("expected a constraint, such as 'N <= 8', found '" + more.text() + "'");
      }
      lines.addAll(constraints);
    }
    return new SpecParser().parse(lines);
  }

  /** The error for a spec of more than {@link #MOST_BYTES}. */
  public static SpecException tooLong(String file) {
    return new Source(file, 1, "").error("a spec may have at most " + (MOST_BYTES >> 10) + " KiB");
  }

  private Spec parse(List<Line> lines) {
    List<Declaration> declarations = new ArrayList<>();
    for (Line line : of(Line.Kind.PROPERTY, lines)) {
      declarations.add(withTypes(PropertyParser.parse(line)));
    }
    List<Node> layout =
        new LayoutParser(of(Line.Kind.LAYOUT, lines), types, expressions, draft).parse();
    if (draft.fields.isEmpty()) {
      throw draft
          .blocks
          .get(0)
          .source()
          .error("the layout has no name, so there is one input only");
    }
    ConstraintBinder binder = new ConstraintBinder(draft);
    for (Line line : of(Line.Kind.CONSTRAINT, lines)) {
      guarded(
          line.source(),
          () -> new ConstraintParser(line, expressions, binder, declarations::add).parse());
    }
    for (Declaration declaration : declarations) {
      guarded(declaration.source, new PropertyBinder(declaration, draft, expressions)::bind);
    }
    return draft.finish(layout);
  }

  private static List<Line> of(Line.Kind kind, List<Line> lines) {
    return lines.stream().filter(line -> line.kind() == kind).toList();
  }

  private Declaration withTypes(Declaration declaration) {
    for (String name : declaration.names) {
      if (declaration.type != null && types.put(name, declaration.type) != null) {
        throw declaration.source.error(name + " already has its type from an earlier line");
      }
    }
    return declaration;
  }

  /** Rewriting an expression can work out new constants, which may have no value. */
  private static void guarded(Source source, Runnable binding) {
    try {
      binding.run();
    } catch (ArithmeticException e) {
      throw source.error(String.valueOf(e.getMessage()));
    }
  }
}
