package casestream.spec.syntax;

import casestream.spec.model.Property;
import casestream.spec.model.Source;
import casestream.spec.model.Type;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads one line of the form {@code NAMES: properties}. */
final class PropertyParser {
  private static final int MOST_DECIMALS = 30;
  private static final Pattern FROM = Pattern.compile("(.*?) ?\\bfrom ([01])");
  private static final Pattern DECIMALS = Pattern.compile("(\\d{1,3}) decimals?");
  private static final String KNOWN =
      "permutation, distinct, sorted, descending, prime, string of, word of, real, tree on, graph on";

  private final Declaration declaration;
  private final Source source;
  private boolean real;
  private boolean numbered;
  private int decimals = -1;
  private String markers = "";

  private PropertyParser(List<String> names, Source source) {
    this.declaration = new Declaration(names, source);
    this.source = source;
  }

  static Declaration parse(Line line) {
    int colon = line.text().indexOf(':');
    Cursor cursor = new Cursor(line.text().substring(0, colon), line.source());
    List<String> names = new ArrayList<>();
    do {
      names.add(cursor.expect(Token.Kind.NAME, "a name before the ':'").name());
      cursor.accept(",");
    } while (!cursor.atEnd());
    if (Set.copyOf(names).size() < names.size()) {
      throw line.source().error("a name stands twice before the ':'");
    }
    PropertyParser parser = new PropertyParser(names, line.source());
    phrases(line.text().substring(colon + 1)).forEach(parser::read);
    return parser.finish();
  }

  /** Splits at the commas outside quotes and brackets, and leaves single spaces between words. */
  private static List<String> phrases(String text) {
    List<String> phrases = new ArrayList<>();
    StringBuilder phrase = new StringBuilder();
    boolean quoted = false;
    int depth = 0;
    char previous = ' ';
    for (char character : (text + ",").toCharArray()) {
      quoted ^= character == '"';
      depth += quoted ? 0 : character == '(' ? 1 : character == ')' ? -1 : 0;
      if (character == ',' && !quoted && depth == 0) {
        phrases.add(phrase.toString().strip());
        phrase.setLength(0);
      } else if (quoted || character != ' ' || previous != ' ') {
        phrase.append(character);
      }
      previous = character;
    }
    if (!phrase.isEmpty()) {
      phrases.add(phrase.toString().strip());
    }
    return phrases;
  }

  private void read(String phrase) {
    Matcher from = FROM.matcher(phrase);
    Matcher digits = DECIMALS.matcher(phrase);
    if (from.matches()) {
      numbered = true;
      declaration.first = Integer.parseInt(from.group(2));
      if (!from.group(1).isEmpty()) {
        read(from.group(1));
      }
    } else if (digits.matches()) {
      decimals = Integer.parseInt(digits.group(1));
    } else if (phrase.startsWith("string of ")) {
      setType(new Type.Text(Alphabets.parse(after("of ", phrase), source), ""));
    } else if (phrase.startsWith("one each of ")) {
      markers = Alphabets.parse(after("of ", phrase), source);
    } else if (phrase.startsWith("word of ")) {
      setType(new Type.Word(Alphabets.words(after("of ", phrase), source)));
    } else if (phrase.startsWith("length ")) {
      declaration.length = new Cursor(after(" ", phrase), source);
    } else if (phrase.startsWith("tree on ") || phrase.startsWith("graph on ")) {
      declaration.vertices = new Cursor(after("on ", phrase), source);
      if (phrase.startsWith("tree")) {
        declaration.traits.addAll(EnumSet.complementOf(EnumSet.of(Property.Trait.DIRECTED)));
      }
    } else {
      readWord(phrase);
    }
  }

  private static String after(String start, String phrase) {
    return phrase.substring(phrase.indexOf(start) + start.length());
  }

  private void readWord(String word) {
    switch (word) {
      case "permutation" -> declaration.permutation = true;
      case "distinct" -> declaration.distinct = true;
      case "sorted" -> declaration.sorted = true;
      case "descending" -> declaration.descending = true;
      case "prime" -> declaration.prime = true;
      case "real" -> real = true;
      case "simple", "connected", "directed", "acyclic" ->
          declaration.traits.add(Property.Trait.valueOf(word.toUpperCase(Locale.ROOT)));
      case "string" -> throw source.error("say what the string is made of: string of a-z");
      case "tree", "graph" -> throw source.error("say how many vertices: " + word + " on N");
      default -> throw source.error("'" + word + "' is no property; there are " + KNOWN);
    }
  }

  private void setType(Type type) {
    require(declaration.type == null, "a name is a string, a word or a real, but only one of them");
    declaration.type = type;
  }

  private Declaration finish() {
    require(real == decimals >= 0, "write a real with its precision, as in: real, 3 decimals");
    require(decimals <= MOST_DECIMALS, "a real may have at most " + MOST_DECIMALS + " decimals");
    if (real) {
      setType(new Type.Numeric(decimals));
    }
    if (declaration.type instanceof Type.Text text) {
      String others =
          text.alphabet()
              .chars()
              .filter(character -> markers.indexOf(character) < 0)
              .mapToObj(Character::toString)
              .collect(Collectors.joining());
      require(!others.isEmpty(), "a string needs a character beside those of 'one each of'");
      declaration.type = new Type.Text(others, markers);
    } else {
      require(
          declaration.length == null && markers.isEmpty(),
          "'length' and 'one each of' go after 'string of', on the same line");
    }
    boolean graph = declaration.vertices != null;
    require(
        graph || declaration.traits.isEmpty(),
        "simple, connected, directed and acyclic go after 'graph on', on the same line");
    require(!graph || declaration.names.size() == 2, "edges need two names, as in U V: tree on N");
    require(
        !numbered || graph || declaration.permutation, "'from' goes with a graph or a permutation");
    return declaration;
  }

  private void require(boolean condition, String cause) {
    if (!condition) {
      throw source.error(cause);
    }
  }
}
