package casestream.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URLDecoder;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.stream.Stream;

/** A request to the embedded registry, whose path has matched a route. */
record RegistryRequest(MatchResult path, String rawQuery, JsonNode body) {
  /** The path's first variable part, as a subject. */
  String subject() {
    return URLDecoder.decode(path.group(1).replace("+", "%2B"), UTF_8);
  }

  /** The path's first variable part, as a schema's id. 0 stands for every id that cannot exist. */
  int id() {
    return path.group(1).matches("[0-9]{1,9}") ? Integer.parseInt(path.group(1)) : 0;
  }

  String version() {
    return path.group(2);
  }

  /** The Avro schema in the body. Throws {@link IllegalArgumentException} for another kind. */
  String schema() {
    String type = body.path("schemaType").asText("AVRO");
    if (!type.isEmpty() && !type.equals("AVRO")) {
      throw new IllegalArgumentException("this registry takes only AVRO, not " + type);
    }
    return body.path("schema").asText();
  }

  /** Empty if the query does not have it. */
  String parameter(String name) {
    return Stream.of(rawQuery.split("&"))
        .filter(pair -> pair.startsWith(name + "="))
        .map(pair -> URLDecoder.decode(pair.substring(name.length() + 1), UTF_8))
        .findFirst()
        .orElse("");
  }

  /** Python's client writes "True". */
  boolean flag(String name) {
    return parameter(name).equalsIgnoreCase("true");
  }

  /** The part of a list that the query asks for. Nothing is ever deleted here. */
  List<?> page(List<?> all) {
    return flag("deletedOnly")
        ? List.of()
        : all.stream().skip(count("offset", 0)).limit(count("limit", all.size())).toList();
  }

  /** Clients send -1 for no limit. */
  private int count(String name, int byDefault) {
    String text = parameter(name);
    return text.matches("[0-9]{1,9}") ? Integer.parseInt(text) : byDefault;
  }
}
