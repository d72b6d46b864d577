package casestream.packages.polygon;

import casestream.packages.files.Links;
import casestream.packages.files.SettingsFiles;
import casestream.packages.model.PackageException;
import casestream.packages.model.ProgramSource;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** An element of {@code problem.xml}, with the file that errors name. */
record XmlElement(Path file, Element element) {

  static XmlElement read(Path file) throws IOException, PackageException {
    // An editor that saves it as UTF-16 leaves the declared encoding as it was.
    InputSource in = new InputSource(new StringReader(SettingsFiles.textOf(file)));
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      // An entity could bring in another file.
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      DocumentBuilder builder = factory.newDocumentBuilder();
      // The default one also prints each error.
      builder.setErrorHandler(new DefaultHandler());
      return new XmlElement(file, builder.parse(in).getDocumentElement());
    } catch (SAXException e) {
      String line = e instanceof SAXParseException at ? " on line " + at.getLineNumber() : "";
      throw new PackageException(file, "bad XML" + line + ": " + e.getMessage());
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException("the JDK's own parser has these features", e);
    }
  }

  /** The elements at a path such as {@code tests/test}. */
  List<XmlElement> all(String path) {
    String[] firstAndRest = path.split("/", 2);
    NodeList children = element.getChildNodes();
    List<XmlElement> found = new ArrayList<>();
    for (int i = 0; i < children.getLength(); i++) {
      if (children.item(i) instanceof Element child && child.getTagName().equals(firstAndRest[0])) {
        XmlElement next = new XmlElement(file, child);
        found.addAll(firstAndRest.length == 1 ? List.of(next) : next.all(firstAndRest[1]));
      }
    }
    return found;
  }

  XmlElement required(String path) throws PackageException {
    return all(path).stream()
        .findFirst()
        .orElseThrow(() -> fault("<%s> has no <%s>".formatted(element.getTagName(), path)));
  }

  /** An empty attribute counts as absent. */
  Optional<String> attribute(String name) {
    return Optional.of(element.getAttribute(name)).filter(value -> !value.isEmpty());
  }

  String requiredAttribute(String name) throws PackageException {
    return attribute(name)
        .orElseThrow(() -> fault("<%s> has no %s".formatted(element.getTagName(), name)));
  }

  /** The number in a child element. */
  long positive(String child) throws PackageException {
    String text = required(child).element.getTextContent().strip();
    if (!text.matches("[1-9]\\d{0,14}")) {
      throw fault("expected a positive number for " + child + ", but found " + text);
    }
    return Long.parseLong(text);
  }

  /** The file of a test, by a child element such as {@code tests/%02d}. */
  Path numbered(String child, int number) throws PackageException {
    String pattern = required(child).element.getTextContent().strip();
    if (!pattern.matches("[^%]*%(0[1-9])?d[^%]*")) {
      throw fault("expected a path with one %d for " + child + ", but found " + pattern);
    }
    return inPackage(String.format(Locale.ROOT, pattern, number));
  }

  /** A path that the package names, which may not leave it. */
  Path inPackage(String name) throws PackageException {
    Path relative = Path.of(name.replace('\\', '/')).normalize();
    if (relative.isAbsolute() || relative.startsWith("..")) {
      throw fault("the path " + name + " leaves the package");
    }
    return Links.requireUnbroken(file.resolveSibling(relative));
  }

  /** The program in its {@code <source>}. Only the kinds of Python are not told by an extension. */
  ProgramSource source() throws PackageException {
    XmlElement source = required("source");
    Path path = inPackage(source.requiredAttribute("path"));
    if (!Files.exists(path)) {
      throw new PackageException(path, "missing, but problem.xml names it");
    }
    Optional<String> language =
        source
            .attribute("type")
            .filter(type -> type.matches("python\\.(2|pypy.*)"))
            .map(type -> type.startsWith("python.pypy3") ? "pypy3" : "python2");
    return new ProgramSource(path, language, Optional.empty());
  }

  PackageException fault(String cause) {
    return new PackageException(file, cause);
  }
}
