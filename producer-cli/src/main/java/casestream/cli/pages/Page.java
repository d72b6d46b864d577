package casestream.cli.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Objects;

/** A whole document. Its policy lets a browser load nothing, and run only our own script. */
record Page(String title, Html body) {
  private static final String HEAD =
      """
      <!doctype html>
      <html lang="en">
      <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; base-uri 'none'; \
      form-action 'none'; style-src 'sha256-{}'; script-src 'sha256-{}'">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>{} · casestream</title>
      """;

  void writeTo(OutputStream out) throws IOException {
    String style = resource("page.css") + resource("pictures.css");
    String script = resource("cube.js") + resource("maze.js");
    String document =
        Html.of(HEAD, digest(style), digest(script), title)
            + ("<style>" + style + "</style>\n</head>\n")
            + ("<body>\n<main>\n" + body + "\n</main>\n")
            + ("<script>" + script + "</script>\n</body>\n</html>\n");
    out.write(document.getBytes(UTF_8));
    out.flush();
  }

  /** A browser hashes the text after it has made every line end a line feed. */
  private static String resource(String name) throws IOException {
    try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    }
  }

  private static String digest(String text) {
    try {
      byte[] hash = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
      return Base64.getEncoder().encodeToString(hash);
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every JDK has SHA-256", e);
    }
  }
}
