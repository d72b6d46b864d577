package casestream.packages.files;

import casestream.packages.model.PackageException;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Reads the files that describe a package. */
public final class SettingsFiles {
  private SettingsFiles() {}

  /** The text of a file of settings, by its byte order mark or else as UTF-8. */
  public static String textOf(Path file) throws IOException, PackageException {
    try (Reader in = new UnicodeReader(Files.newInputStream(file))) {
      StringWriter text = new StringWriter();
      in.transferTo(text);
      return text.toString();
    } catch (CharacterCodingException e) {
      throw new PackageException(file, "not in UTF-8");
    }
  }
}
