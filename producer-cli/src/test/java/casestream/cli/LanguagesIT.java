package casestream.cli;

import static casestream.cli.CliProcess.run;
import static casestream.cli.InProcess.write;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The user's own file of languages, which only a new process reads. */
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
  void anUnknownLanguageIsBadUsage() {
    InProcess.run("test a.py --language cobol --data-dir", temp).exits(2).says("'cobol'");
  }
}
