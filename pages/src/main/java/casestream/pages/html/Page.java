package casestream.pages.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Base64;
import java.util.Objects;
import org.apache.commons.codec.digest.DigestUtils;

/** A whole document. Its policy lets a browser load nothing, and run only our own script. */
public record Page(String title, Html body, String style, String script) {
  /** A page with our style sheet and our script. */
  public static Page of(String title, Html body) throws IOException {
    return new Page(
        title,
        body,
        resource("page.css") + resource("pictures.css"),
        resource("cube.js") + resource("maze.js"));
  }

  /** The same page with one more of our style sheets, for rules that other pages do not need. */
  public Page withStyleSheet(String name) throws IOException {
    return new Page(title, body, style + resource(name), script);
  }

  /** Writes the document as UTF-8, and flushes it. */
  public void writeTo(OutputStream out) throws IOException {
    out.write(Html.render("page.jte", this).toString().getBytes(UTF_8));
    out.flush();
  }

  /** How the policy names a style sheet or a script that it allows. */
  public static String digest(String text) {
    return Base64.getEncoder().encodeToString(DigestUtils.sha256(text));
  }

  /** A browser hashes the text after it has made every line end a line feed. */
  private static String resource(String name) throws IOException {
    try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    }
  }
}
