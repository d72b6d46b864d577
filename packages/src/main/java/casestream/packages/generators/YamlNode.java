package casestream.packages.generators;

import casestream.packages.files.SettingsFiles;
import casestream.packages.model.PackageException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/**
 * A node of a YAML file that knows its line. A scalar is the text that was written, whatever type
 * YAML would give it.
 */
record YamlNode(Path file, Node node) {
  private static final int MOST_ALIASES = 10_000;

  /** An empty file gives a node with no value. */
  static YamlNode parse(Path file, String text) throws PackageException {
    LoaderOptions options = new LoaderOptions();
    options.setMergeOnCompose(true);
    options.setMaxAliasesForCollections(MOST_ALIASES);
    try {
      Node root = new Yaml(options).compose(new StringReader(text));
      return new YamlNode(file, root == null ? new Yaml().compose(new StringReader("~")) : root);
    } catch (YAMLException e) {
      throw SettingsFiles.badYaml(file, e);
    }
  }

  boolean isNull() {
    return node.getTag().equals(Tag.NULL);
  }

  boolean isMap() {
    return node instanceof MappingNode;
  }

  boolean isList() {
    return node instanceof SequenceNode;
  }

  /** {@code what} names the node in an error. */
  String text(String what) throws PackageException {
    if (!(node instanceof ScalarNode scalar) || isNull()) {
      throw fault(
          "expected text for %s, but found %s"
              .formatted(what, isNull() ? "nothing" : "a list or a map"));
    }
    if (scalar.getValue().indexOf('\0') >= 0) {
      throw fault("expected text for " + what + ", but found a NUL character");
    }
    return scalar.getValue();
  }

  /** In the order of the file, in a new map. A key of {@code ~} is the empty text. */
  Map<String, YamlNode> entries(String what) throws PackageException {
    Map<String, YamlNode> entries = new LinkedHashMap<>();
    if (node instanceof MappingNode map) {
      for (NodeTuple entry : map.getValue()) {
        YamlNode key = new YamlNode(file, entry.getKeyNode());
        String name = key.isNull() ? "" : key.text("a key");
        if (entries.put(name, new YamlNode(file, entry.getValueNode())) != null) {
          throw key.fault("the key '" + name + "' occurs twice");
        }
      }
    } else if (!isNull()) {
      throw fault("expected " + what + " to hold keys with values");
    }
    return entries;
  }

  /** The items of a list. Anything else is its own only item, unless it has no value. */
  List<YamlNode> items() {
    if (node instanceof SequenceNode list) {
      return list.getValue().stream().map(item -> new YamlNode(file, item)).toList();
    }
    return isNull() ? List.of() : List.of(this);
  }

  /** As a file of its own, with each scalar quoted as it was. */
  String asDocument() {
    StringWriter text = new StringWriter();
    new Yaml().serialize(node, text);
    return text.toString();
  }

  /** A message that starts with the node's line. */
  String remark(String text) {
    return "line " + (node.getStartMark().getLine() + 1) + ": " + text;
  }

  PackageException fault(String cause) {
    return new PackageException(file, remark(cause));
  }
}
