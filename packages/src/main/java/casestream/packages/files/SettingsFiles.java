package casestream.packages.files;

import casestream.packages.model.PackageException;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Reads the files that describe a package. */
public final class SettingsFiles {
  private static final Pattern CONSTANT = Pattern.compile("\\{\\{([\\w.]+)}}");

  private SettingsFiles() {}

  /** The text of a file of settings, by its byte order mark or else as UTF-8. */
  public static String textOf(Path file) throws IOException, PackageException {
    // A device or a pipe may have no end.
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new PackageException(file, "not a regular file");
    }
    try (Reader in = new UnicodeReader(Files.newInputStream(file))) {
      StringWriter text = new StringWriter();
      in.transferTo(text);
      return text.toString();
    } catch (CharacterCodingException e) {
      throw new PackageException(file, "not in UTF-8");
    }
  }

  /** A text in which each {@code {{name}}} of {@code constants} is replaced. */
  public static String withConstants(String text, Map<String, String> constants) {
    return CONSTANT
        .matcher(text)
        .replaceAll(
            use -> Matcher.quoteReplacement(constants.getOrDefault(use.group(1), use.group())));
  }

  /** The error for what the YAML library threw. */
  public static PackageException badYaml(Path file, RuntimeException cause) {
    if (cause instanceof MarkedYAMLException marked) {
      String line =
          marked.getProblemMark() == null
              ? ""
              : " on line " + (marked.getProblemMark().getLine() + 1);
      return new PackageException(file, "bad YAML" + line + ": " + marked.getProblem());
    }
    return new PackageException(file, "bad YAML: " + cause.getMessage());
  }
}
