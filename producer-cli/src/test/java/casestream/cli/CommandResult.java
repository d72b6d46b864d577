package casestream.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;

/** How a command ended. */
record CommandResult(int exit, String out, String err) {
  CommandResult exits(int expected) {
    assertThat(exit).as("exit code; stdout:%n%s%nstderr:%n%s", out, err).isEqualTo(expected);
    assertThat(err).doesNotContain("\tat ", "internal error");
    return this;
  }

  CommandResult succeeds() {
    return exits(0);
  }

  CommandResult says(String... parts) {
    assertThat(err).contains(parts);
    return this;
  }

  CommandResult prints(String... parts) {
    assertThat(out).contains(parts);
    return this;
  }

  JsonNode json() throws IOException {
    return new ObjectMapper().readTree(out);
  }

  String run() throws IOException {
    return out.startsWith("{") ? json().get("run").asText() : out.strip();
  }
}
