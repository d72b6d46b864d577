package casestream.wire;

import com.fasterxml.jackson.databind.JsonNode;

/** What a registry, or something in front of it, answered. A body that is not JSON is missing. */
record RegistryReply(String url, int status, JsonNode body) {
  /** Whether the same request may soon succeed. */
  boolean isTransient() {
    return status >= 500 || status == 408 || status == 429;
  }

  boolean refusesCredentials() {
    return status == 401 || status == 403;
  }

  /** Whether the registry itself knows no such subject, version or schema. Any 404 is not that. */
  boolean saysNotFound() {
    int code = body.path("error_code").asInt();
    return code >= 40401 && code <= 40403;
  }

  @Override
  public String toString() {
    String why =
        refusesCredentials()
            ? "it refused the credentials"
            : body.path("message").asText("no registry's reply");
    return "the schema registry at " + url + " answered " + status + " (" + why + ")";
  }
}
