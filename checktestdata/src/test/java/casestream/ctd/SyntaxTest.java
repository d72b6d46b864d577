package casestream.ctd;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casestream.ctd.syntax.ScriptSyntaxException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SyntaxTest {
  /** Has every construct. The fuzz test cuts it at its spaces. */
  private static final String SAMPLE =
      """
      INT ( 1 , 2 ^ 3 , n ) NEWLINE SET ( s = "a\\142" , a [ 0 , 1 ] = - n % 2 + 1.5e1 / 3 )
       REPI ( i , n , SPACE ) FLOATP ( 0 , 9 , 0 , 2 , x [ i ] , FIXED ) END # comment
       IF ( ! ( ISEOF || MATCH ( s ) ) && ( n * 2 ) >= STRLEN ( s ) ) NEWLINE ELSE STRING ( s ) END
       REGEX ( " ( [a-c] | [^[:digit:]] ) {1,3} \\. ? $ " , t ) FLOAT ( 0 , 1 )
       ASSERT ( UNIQUE ( x ) && INARRAY ( 1 , x ) ) UNSET ( x , a ) EOF
       WHILEI ( j , j < 2 ) END\
      """;

  private static Script parse(String script) throws ScriptSyntaxException {
    return Script.parse(script.getBytes(ISO_8859_1));
  }

  /** A tilde stands for a line break. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          SPACE~INT(1 2)        ; line 2: expected ",", but found "2"
          REP(2)~SPACE~~        ; line 2: expected the END of the REP on line 1, but found the end of the script
          REP(2) ELSE END       ; line 1: expected the END of the REP on line 1, but found "ELSE"
          STRING("a~b") END     ; line 2: END has no block to belong to
          ~STRING("a~b)         ; line 2: a string has no closing quote
          STRING("\\400")       ; line 1: the escape \\400 is over \\377
          INTEGER(1, 2)         ; line 1: "INTEGER" is neither a command nor a variable, which has only small letters and digits
          SET(max_n = 1)        ; line 1: "max_n" is neither a command nor a variable, which has only small letters and digits
          INT(0, 09)            ; line 1: the integer "09" has a leading zero
          ASSERT(n)             ; line 1: expected a comparison, such as == or <, but found ")"
          REP(2, REP(2)) END    ; line 1: expected a separator, such as SPACE, but found "REP"
          FLOAT(0, 1, x, y)     ; line 1: expected FIXED or SCIENTIFIC, but found "y"
          ~~REGEX("[a")         ; line 3: the regular expression has a [ without a ]
          INT({{n}}, 1)         ; line 1: unexpected character "{"
          """)
  void anErrorNamesItsLine(String script, String message) {
    assertThatThrownBy(() -> parse(script.replace('~', '\n')))
        .isInstanceOf(ScriptSyntaxException.class)
        .hasMessage(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          ''         ; IF(1==1) ; ''    ; END ; ''
          ''         ; REP(1)   ; ''    ; END ; ''
          SET(a=     ; (        ; 1     ; )   ; )
          SET(a=     ; -        ; 1     ; ''  ; )
          SET(a=     ; 1^-      ; 0     ; ''  ; )
          SET(a[0]=0,b= ; a[    ; 0     ; ]   ; )
          ASSERT(    ; (        ; 1==1  ; )   ; )
          ASSERT(    ; !        ; 1==1  ; ''  ; )
          REGEX("    ; (        ; a     ; )*  ; ")
          """)
  void nestingWorksUpToALimit(String start, String open, String core, String close, String end)
      throws ScriptSyntaxException {
    Script deep = parse(start + open.repeat(98) + core + close.repeat(98) + end);
    assertThat(deep.validate(new byte[0]).status()).isNotEqualTo(Validation.Status.REJECTED);
    assertThatThrownBy(() -> parse(start + open.repeat(20_000) + core + close.repeat(20_000) + end))
        .isInstanceOf(ScriptSyntaxException.class)
        .hasMessageContaining("nest");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void everyKindOfLineEndEndsACommentAndCountsOnce(String end) {
    assertThatThrownBy(() -> parse("# comment" + end + "SPACE" + end + "END"))
        .hasMessage("line 3: END has no block to belong to");
  }

  @Test
  void longChainsOfOperatorsNeedNoStack() throws ScriptSyntaxException {
    Script script =
        parse("ASSERT(0" + "+1".repeat(30_000) + "==30000" + "&&ISEOF".repeat(30_000) + ")");
    assertThat(script.validate(new byte[0]).status()).isEqualTo(Validation.Status.ACCEPTED);
  }

  @Test
  void aDamagedScriptIsRefusedByLineOrRunsToAnEnd() {
    Random random = new Random(1);
    byte[] input = "2\n1 2.5\n  a   . 1".getBytes(ISO_8859_1);
    Set<Validation.Status> seen = EnumSet.noneOf(Validation.Status.class);
    for (int round = 0; round < 10_000; round++) {
      String text = damaged(random);
      try {
        Script script = parse(text);
        // A WHILE whose condition was damaged may rightly run for ever.
        if (!text.contains("WHILE") || text.endsWith(" WHILEI ( j , j < 2 ) END")) {
          Validation validation = script.validate(input);
          assertThat(validation.message()).as(text).matches("[ -~]*");
          seen.add(validation.status());
        }
      } catch (ScriptSyntaxException e) {
        assertThat(e.getMessage()).as(text).matches("line \\d+: [ -~]+");
      }
    }
    assertThat(seen).containsExactlyInAnyOrder(Validation.Status.values());
  }

  private static String damaged(Random random) {
    List<String> words = new ArrayList<>(List.of(SAMPLE.split(" ", -1)));
    for (int edits = 1 + random.nextInt(3); edits > 0 && !words.isEmpty(); edits--) {
      int at = random.nextInt(words.size());
      String other = words.get(random.nextInt(words.size()));
      switch (random.nextInt(6)) {
        case 0 -> words.remove(at);
        case 1 -> words.add(at, other);
        case 2 -> words.set(at, words.get(at) + (char) random.nextInt(256));
        case 3 -> words.subList(at, words.size()).clear();
        default -> words.set(at, other);
      }
    }
    return String.join(" ", words);
  }
}
