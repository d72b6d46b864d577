package casestream.cli;

import java.util.ArrayList;
import java.util.List;

/** Command lines for tests: a string is split at spaces, and anything else is one word. */
final class Words {
  private Words() {}

  static List<String> of(Object... args) {
    List<String> words = new ArrayList<>();
    for (Object arg : args) {
      if (arg instanceof String text) {
        words.addAll(List.of(text.strip().split(" +")));
      } else if (arg instanceof List<?> list) {
        list.forEach(word -> words.add(word.toString()));
      } else {
        words.add(arg.toString());
      }
    }
    return words;
  }
}
