package casestream.packages.model;

import java.nio.file.Path;
import java.util.regex.Pattern;

/** A pattern of paths, with stars and braces, as in {@code submissions.yaml}. */
public record Glob(Pattern pattern) {

  /** Spaces around the choices in braces do not count. An error names {@code file}. */
  public static Glob parse(String written, Path file) throws PackageException {
    String text = written.replaceAll("(?<=[{,]) +| +(?=[,}])", "").replaceFirst("/$", "");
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
          file, "expected a pattern with only * and paired braces, but found " + written);
    }
    return new Glob(Pattern.compile(regex.toString()));
  }

  /** Whether it matches the path or a folder above it. */
  public boolean matches(String path) {
    int slash = path.lastIndexOf('/');
    return matchesItself(path) || (slash > 0 && matches(path.substring(0, slash)));
  }

  public boolean matchesItself(String path) {
    return pattern.matcher(path).matches();
  }
}
