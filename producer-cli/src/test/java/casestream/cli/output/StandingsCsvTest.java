package casestream.cli.output;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StandingsCsvTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "=1+1.py", "+a.py", "-a.py", "@a.py", "\t=a", " =a", "007", "1e5", "3/4", "MAR1", "true",
        "'a"
      })
  void aNameThatASpreadsheetWouldChangeIsMarkedAsText(String name) {
    assertThat(StandingsCsv.asText(name)).isEqualTo("'" + name);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ann.py", "007.cpp", "class/=a.py", "mary", "eva", "./a"})
  void anyOtherNameStaysAsItIs(String name) {
    assertThat(StandingsCsv.asText(name)).isEqualTo(name);
  }
}
