package casestream.packages.generators;

import casestream.packages.model.PackageException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.nodes.CollectionNode;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** Inserts an entry into the text of a YAML file, in the style of what stands around it. */
record YamlInsertion(String text) {
  /**
   * The text with {@code entry}, a key with a value in one line, as the last item of a list or as
   * an entry of a map.
   *
   * @param path the keys that lead there from {@code start}. Those that are missing are added
   */
  String insert(YamlNode start, List<String> path, String entry) throws PackageException {
    YamlNode next = path.isEmpty() ? null : start.entries("a group").get(path.get(0));
    if (next != null) {
      return insert(next, path.subList(1, path.size()), entry);
    }
    String nested =
        path.stream().map(key -> key + ": {").collect(Collectors.joining())
            + entry
            + "}".repeat(path.size());
    Node node = start.node();
    if (node instanceof MappingNode map && !isFlow(map)) {
      // The order of a map's keys has no meaning, and its start is easier to find than its end.
      Mark first = map.getValue().get(0).getKeyNode().getStartMark();
      return insertAt(offsetOf(first), nested + lineEnd() + " ".repeat(first.getColumn()));
    }
    if (node instanceof SequenceNode list && !isFlow(list)) {
      return appendLine(list, "- " + nested);
    }
    if (node instanceof CollectionNode<?> flow) {
      String item = flow instanceof MappingNode ? nested : "{" + nested + "}";
      Node last = lastIn(flow);
      return last == null
          ? insertAt(offsetOf(flow.getEndMark()) - 1, item)
          : insertAt(offsetOf(last.getEndMark()), ", " + item);
    }
    return text.substring(0, offsetOf(node.getStartMark())).stripTrailing()
        + " {"
        + nested
        + "}"
        + text.substring(offsetOf(node.getEndMark()));
  }

  /** The end of a block is that of its last scalar or bracket, since comments may follow. */
  private String appendLine(SequenceNode list, String line) {
    Node last = list;
    while (last instanceof CollectionNode<?> block && !isFlow(block)) {
      last = Objects.requireNonNull(lastIn(block));
    }
    int start = offsetOf(list.getValue().get(0).getStartMark());
    int dash = text.lastIndexOf('-', start - 1);
    String indented = " ".repeat(dash - text.lastIndexOf('\n', dash) - 1) + line + lineEnd();
    int lineFeed = text.indexOf('\n', offsetOf(last.getEndMark()) - 1);
    return lineFeed < 0 ? text + lineEnd() + indented : insertAt(lineFeed + 1, indented);
  }

  private static boolean isFlow(CollectionNode<?> node) {
    return node.getFlowStyle() == DumperOptions.FlowStyle.FLOW;
  }

  private static @Nullable Node lastIn(CollectionNode<?> node) {
    Object last =
        node.getValue().isEmpty() ? null : node.getValue().get(node.getValue().size() - 1);
    return last instanceof NodeTuple entry ? entry.getValueNode() : (Node) last;
  }

  /** A mark counts code points. */
  private int offsetOf(Mark mark) {
    return text.offsetByCodePoints(0, mark.getIndex());
  }

  private String insertAt(int offset, String addition) {
    return text.substring(0, offset) + addition + text.substring(offset);
  }

  private String lineEnd() {
    return text.contains("\r\n") ? "\r\n" : "\n";
  }
}
