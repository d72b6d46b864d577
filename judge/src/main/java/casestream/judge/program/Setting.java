package casestream.judge.program;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A key of a language's row. docs/languages.md says what each means. */
public enum Setting {
  LIKE,
  TITLE,
  CODE,
  ALIASES,
  EXTENSIONS,
  SHEBANG,
  METHOD,
  TOOLS,
  FLAGS,
  LIBRARIES,
  NEWER_STANDARD,
  COMPILE,
  RUN,
  PROBE,
  READS,
  REUSE,
  MAIN,
  IMPORTS,
  ALSO_COMPILES,
  RUNTIME_MIB,
  OUT_OF_MEMORY,
  CRASH,
  THREAD_CRASH;

  /** As a file spells it, such as {@code out-of-memory}. */
  public String key() {
    return spelling(this);
  }

  /** Whether it tells one row from another, and so is not taken over through {@code like}. */
  public boolean isOwn() {
    return this == TITLE || this == CODE || this == ALIASES || this == SHEBANG;
  }

  static String spelling(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The one of these constants that a file spells so. */
  static <E extends Enum<E>> Optional<E> spelt(String word, E[] constants) {
    return Stream.of(constants).filter(constant -> spelling(constant).equals(word)).findFirst();
  }
}
