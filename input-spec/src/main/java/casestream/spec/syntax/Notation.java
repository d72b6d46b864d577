package casestream.spec.syntax;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Rewrites what people paste from a statement, in LaTeX or in Unicode, as plain notation. */
final class Notation {
  private static final Pattern SUPERSCRIPT = Pattern.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+");
  private static final String SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
  private static final String DIGITS = "0123456789-";

  /** Applied in this order. */
  private static final List<Replacement> REPLACEMENTS =
      List.of(
          new Replacement("(?<=\\d)(\\\\[,; ]|\\{,})(?=\\d{3}(?!\\d))", ""),
          new Replacement("\\$|\\\\[(),;! ]|\\\\(left|right|q?quad|displaystyle)(?![a-z])|~", " "),
          new Replacement("\\\\(mathrm|mathit|text|textrm|operatorname)\\{([^{}]*)}", "$2"),
          // A fraction is exact, as a division is in a line with a real number.
          new Replacement("\\\\d?frac\\{([^{}]*)}\\{([^{}]*)}", "(1.0*($1)/($2))"),
          new Replacement("[≤≦⩽]|\\\\le(q|qq|qslant)?(?![a-z])", " <= "),
          new Replacement("[≥≧⩾]|\\\\ge(q|qq|qslant)?(?![a-z])", " >= "),
          new Replacement("≠|\\\\neq?(?![a-z])|\\\\not *=", " != "),
          new Replacement("\\\\lt(?![a-z])", " < "),
          new Replacement("\\\\gt(?![a-z])", " > "),
          new Replacement("[…⋯]|\\\\[lc]?dots(?![a-z])", " ... "),
          new Replacement("[×·⋅∗]|\\\\(times|cdot)(?![a-z])", " * "),
          new Replacement("[−–]", "-"),
          new Replacement("∣|\\\\[lr]?vert(?![a-z])", "|"),
          new Replacement("\\\\b?mod(?![a-z])|\\\\%", " % "),
          new Replacement("[∑Σ]|\\\\sum(?![a-z])", " sum "),
          new Replacement("\\\\(min|max)(?![a-z])", " $1"),
          new Replacement("\\*\\*", "^"),
          new Replacement("[\\p{Z}\\t]", " "),
          new Replacement("(?<=\\w) _ (?=[\\w{])", "_"));

  private Notation() {}

  private record Replacement(Pattern pattern, String text) {
    Replacement(String regex, String text) {
      this(Pattern.compile(regex), text);
    }
  }

  /** The plain form of text that holds no quotes. */
  static String plain(String pasted) {
    String text = SUPERSCRIPT.matcher(pasted).replaceAll(Notation::exponent);
    for (Replacement replacement : REPLACEMENTS) {
      text = replacement.pattern.matcher(text).replaceAll(replacement.text);
    }
    return text;
  }

  private static String exponent(MatchResult superscript) {
    StringBuilder text = new StringBuilder("^(");
    superscript.group().chars().forEach(c -> text.append(DIGITS.charAt(SUPERSCRIPTS.indexOf(c))));
    return text.append(')').toString();
  }
}
