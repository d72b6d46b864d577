package casestream.stream.topics;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.stream.topics.ConnectionCounts.Symptom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConnectionCountsTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "a closed port,                           11, 0,  0,  0,  0, NO_CONNECTION",
    "TLS on one side only,                    11, 11, 11, 0,  0, HANGS_UP",
    "SASL on the broker only,                 11, 11, 22, 11, 0, HANGS_UP",
    "an advertised address behind a firewall, 2,  1,  2,  2,  0, ADVERTISED_ADDRESS_IS_SILENT",
    "an advertised port that is closed,       12, 1,  90, 89, 0, ADVERTISED_ADDRESS_FAILS",
    "a slow handshake,                        1,  1,  0,  0,  0, SLOW",
    "a slow second handshake,                 2,  2,  2,  2,  0, SLOW",
    "a slow broker after a dead one,          2,  1,  2,  1,  0, SLOW",
    "a slow broker and an impatient client,   7,  7,  7,  0,  7, SLOW"
  })
  void tellsTheCausesApart(
      String cause,
      long attempts,
      long connections,
      long requests,
      long responses,
      long timeouts,
      Symptom expected) {
    assertThat(new ConnectionCounts(attempts, connections, requests, responses).symptom(timeouts))
        .as(cause)
        .isEqualTo(expected);
  }
}
