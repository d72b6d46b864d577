package casestream.judge.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casestream.judge.program.Language.BuildMethod;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageTableTest {
  private static LanguageTable with(String text) {
    return Languages.BUILT_IN.with("mine", text);
  }

  @Test
  void theBuiltInRowsPassTheChecksOfAUsersFile() throws IOException {
    String text = IOUtils.toString(Languages.class.getResource("languages.properties"), UTF_8);

    assertThat(LanguageTable.EMPTY.with("built-in", text).rows())
        .isEqualTo(Languages.BUILT_IN.rows());
    assertThat(with(text).ofSource("a.py").orElseThrow().id()).isEqualTo("PYTHON");
  }

  @ParameterizedTest
  @CsvSource({
    "a.c, c, C",
    "a.C, cpp, CPP",
    "a.java, java, JAVA",
    "a.py, python3, PYTHON",
    "a.rs, rust, RUST",
    "a.kt, kotlin, KOTLIN",
    "a.go, go, GO",
    "a.js, javascript, JAVASCRIPT",
    "a.cs, csharp, CSHARP",
    "a.hs, haskell, HASKELL",
    "a.rb, ruby, RUBY"
  })
  void extensionsAndTheFormatsCodesGiveTheIdsThatBundlesStore(String file, String code, String id) {
    assertThat(Languages.BUILT_IN.ofSource(file)).map(Language::id).contains(id);
    assertThat(Languages.BUILT_IN.byName(code)).map(Language::id).contains(id);
  }

  @Test
  void aUsersSettingReplacesOnlyItselfAndReachesTheRowsLikeIt() {
    LanguageTable table = with("cpp.flags = -O3");

    assertThat(table.byId("cppgmp").orElseThrow().defaultFlags()).containsExactly("-O3");
    assertThat(table.ofSource("a.cc").orElseThrow().method()).isEqualTo(BuildMethod.GCC);
  }

  @Test
  void aUsersFlagsAreNotFollowedByANewerStandardUnlessThatIsSetToo() {
    LanguageTable table =
        with("a.like = cpp\na.flags = -O3\nb.like = cpp\nb.flags = -O3\nb.newer-standard = -x");

    assertThat(table.byId("a").orElseThrow().text(Setting.NEWER_STANDARD)).isEmpty();
    assertThat(table.byId("b").orElseThrow().text(Setting.NEWER_STANDARD)).contains("-x");
    assertThat(with("cpp.flags = -O3").byId("cpp").orElseThrow().text(Setting.NEWER_STANDARD))
        .isEmpty();
  }

  @Test
  void noBreakSpacesSeparateWords() {
    assertThat(with("c.flags\u00a0= -O3\u00a0-w").byId("c").orElseThrow().defaultFlags())
        .containsExactly("-O3", "-w");
  }

  @Test
  void onlyARowThatListsAnExtensionTakesIt() {
    LanguageTable table = with("old.like = cpp\npypy.extensions = py\nruby.extensions = rbw");

    assertThat(table.ofSource("a.cpp")).map(Language::id).contains("CPP");
    assertThat(table.ofSource("a.py")).map(Language::id).contains("PYPY");
    assertThat(table.ofSource("a.py3")).map(Language::id).contains("PYTHON");
    assertThat(table.ofSource("a.rb")).isEmpty();
  }

  @Test
  void aRunCommandReplacesABuiltInMethod() {
    assertThat(with("python2.run = python2 {main}").byId("python2"))
        .map(Language::method)
        .contains(BuildMethod.TEMPLATES);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      textBlock =
          """
          [lua] @ expected ID.KEY = VALUE
          lua.extension = lua @ 'extension' is none of
          lua.extensions = .lua @ without dots
          lua.run = lua {main} @ needs lua.extensions
          lua.extensions = lua @ lua.run is missing
          cpp.compile = g++ {sources} @ cpp.run is missing
          cpp.run = {program} @ cpp.compile is missing
          go.run = {binary} @ {binary} is unknown
          go.compile = go {memory-mib} @ {memory-mib} is unknown
          go.compile = go -x{flags} @ a word of its own
          go.compile = a {main} && b @ no shell reads it
          go.compile = a 'b @ never closed
          go.run = "{tool} {main}" @ one word
          go.flags = '-a -b' @ one word
          go.run = A=1 @ names no program
          go.tools = @ go.tools is missing
          go.crash = ( @ no regular expression
          go.method = command @ 'command' is none of
          go.runtime-mib = 1g @ a whole number
          go.like = og @ no row has the id 'og'
          go.like = go @ in a circle
          c.flags = -O2 # fast @ a line of its own
          c.title = Again @ already set at mine:2
          command.like = c @ reserved
          """)
  void aMistakeIsNamedWithItsLine(String line, String cause) {
    assertThatThrownBy(() -> with("# mine\nc.title = Plain C\n" + line))
        .isInstanceOf(LanguageFileException.class)
        .hasMessageStartingWith("mine:3: ")
        .hasMessageContaining(cause);
  }

  @Test
  void twoRowsOfOneFileMayNotListTheSameExtension() {
    assertThatThrownBy(() -> with("c.extensions = x\ngo.extensions = x"))
        .hasMessage("mine:2: go.extensions: 'x' is already an extension of c");
  }

  @Test
  void aValueFillsItsPlaceholderAndIsNeverReadAgain() {
    CommandTemplate command =
        CommandTemplate.parse("A={out} cc 'a b'{main} -m:{entry-point} {flags} ${out}")
            .filled(
                Map.of(
                    "out",
                    List.of("o"),
                    "main",
                    List.of("$1 {out}"),
                    "entry-point",
                    List.of(),
                    "flags",
                    List.of("-a", "-b")));

    assertThat(command.variables()).containsExactly(Map.entry("A", "o"));
    assertThat(command.words()).containsExactly("cc", "a b$1 {out}", "-a", "-b", "${out}");
  }
}
