package casestream.spec.syntax;

import casestream.spec.model.Property;
import casestream.spec.model.Source;
import casestream.spec.model.Type;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one line of properties says, before its names are bound. */
final class Declaration {
  final List<String> names;
  final Source source;
  final Set<Property.Trait> traits = EnumSet.noneOf(Property.Trait.class);

  /** Null for integers. */
  @Nullable Type type;

  /** The tokens of a string's length: one expression, or two around {@code ..}. */
  @Nullable Cursor length;

  /** The tokens of a graph's number of vertices. */
  @Nullable Cursor vertices;

  boolean distinct;
  boolean sorted;
  boolean descending;
  boolean permutation;
  boolean prime;

  /** The least value of a permutation, or the first vertex. */
  int first = 1;

  Declaration(List<String> names, Source source) {
    this.names = names;
    this.source = source;
  }
}
