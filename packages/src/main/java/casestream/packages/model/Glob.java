package casestream.packages.model;

import java.nio.file.Path;
import java.util.regex.Pattern;

/** A pattern of {@code submissions.yaml}, with stars and braces. */
public record Glob(Pattern pattern) {
  public static Glob parse(String text, Path file) throws PackageException {
    StringBuilder regex = new StringBuilder();
    int depth = 0;
    for (int index = 0; index < text.length() && depth >= 0; index++) {
      char symbol = text.charAt(index);
      depth += symbol == '{' ? 1 : symbol == '}' ? -1 : 0;
      regex.append(
          switch (symbol) {
            case '*' -> "[^/]*";
            case '{' -> "(?:";
            case '}' -> ")";
            case ',' -> depth > 0 ? "|" : ",";
            default -> Pattern.quote(String.valueOf(symbol));
          });
    }
    if (depth != 0 || text.contains("**") || text.contains("[")) {
      throw new PackageException(
          file, "expected a pattern with only * and paired braces, but found " + text);
    }
    return new Glob(Pattern.compile(regex + "(?:/.*)?"));
  }

  /** Whether it matches the path or a folder above it. */
  public boolean matches(String path) {
    return pattern.matcher(path).matches();
  }
}
