package casestream.cli;

import static casestream.cli.CliProcess.run;
import static casestream.cli.InProcess.write;
import static org.assertj.core.api.Assertions.assertThat;

import casestream.judge.program.Languages;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The table of languages, and the user's own file, which only a new process reads. */
class LanguagesIT {
  @TempDir Path temp;

  private Path usersFile() {
    return temp.resolve("config/casestream/languages.properties");
  }

  @Test
  void aUsersLanguageIsListedAndOverridesAnExtension() throws Exception {
    write(
        usersFile(),
        "\uFEFFsed.extensions = sed\r\nsed.run = sed -f {main}\r\ngo.tools = no-go\r\n");
    write(temp.resolve("a.py"), "s/1/2/\n");
    write(temp.resolve("test/1.in"), "1\n");
    write(temp.resolve("test/1.out"), "2\n");

    assertThat(run(temp, "languages").succeeds().out())
        .containsPattern("sed +sed +\\.sed +yes: ")
        .containsPattern("Go +\\.go +no: they need no-go");
    run(temp, "test a.py --language sed").succeeds();
  }

  @Test
  void aMistakeInTheFileIsBadInput() throws Exception {
    write(usersFile(), "\ncpp.flag = -O3\n");

    run(temp, "languages --json").exits(2).says(usersFile() + ":2: the key 'flag'");
  }

  @Test
  void theJsonSaysWhatChoosesEachRowAndWhetherItRuns() throws Exception {
    Map<String, JsonNode> rows = new HashMap<>();
    InProcess.run("languages --json --data-dir", temp)
        .succeeds()
        .json()
        .get("languages")
        .forEach(row -> rows.put(row.get("id").asText(), row));

    assertThat(rows.get("java").get("tool").asText()).endsWith("/javac");
    assertThat(rows.get("pypy").get("names")).hasToString("[\"pypy\",\"pypy3\"]");
    assertThat(rows.get("python2").get("extensions")).hasToString("[\"py2\"]");
    assertThat(rows.get("python2").get("available").asBoolean(true)).isFalse();
  }

  @Test
  void thePrintedSettingsAsAUsersFileChangeNothing() {
    String settings = InProcess.run("languages --settings --data-dir", temp).succeeds().out();

    assertThat(settings).contains("cpp.flags = -O2");
    assertThat(Languages.BUILT_IN.with("mine", settings).rows())
        .isEqualTo(Languages.BUILT_IN.rows());
  }

  @Test
  void anUnknownLanguageIsBadUsage() {
    InProcess.run("test a.py --language cobol --data-dir", temp).exits(2).says("'cobol'");
  }
}
