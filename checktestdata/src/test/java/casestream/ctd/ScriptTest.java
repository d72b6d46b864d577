package casestream.ctd;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import casestream.ctd.Validation.Status;
import casestream.ctd.syntax.ScriptSyntaxException;
import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the tables, a tilde stands for a line break. */
class ScriptTest {
  private static Validation validate(String script, String input) throws ScriptSyntaxException {
    return Script.parse(bytes(script)).validate(bytes(input));
  }

  private static byte[] bytes(String text) {
    return text.replace('~', '\n').getBytes(UTF_8);
  }

  private static void assertAccepts(String script, String input) throws ScriptSyntaxException {
    assertThat(validate(script, input)).isEqualTo(new Validation(Status.ACCEPTED, ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          INT(-5, 5) SPACE INT(0, 0) NEWLINE              ; -5 0~       ; -5 0
          INT(0, 9)                                       ; 9           ; +9
          INT(0, 10^19)                                   ; 10000000000000000000 ; 10000000000000000001
          INT(-2^63, 0, a[0]) ASSERT(a[0] == -2^63)       ; -9223372036854775808 ; -9223372036854775809
          FLOAT(0.1, 1)                                   ; 0.1         ; 0.09999999999999999999999
          FLOAT(0, 1)                                     ; 1e-99999999999999999999 ; 1e99999999999999999999
          FLOAT(-1, 1)                                    ; -0.0        ; .5
          FLOAT(0, 100, x, FIXED)                         ; 10.0        ; 1e1
          FLOAT(0, 100, x, SCIENTIFIC)                    ; 1E+1        ; 10
          FLOATP(0, 100, 1, 2)                            ; 1.50        ; 1.500
          FLOATP(0, 100, 0, 2)                            ; 1.5e1       ; 15.0e0
          STRING("a\\tb\\101\\q\\"\\\\")                  ; a\tbA\\q"\\ ; a
          STRING("a\\~b~c")                               ; ab~c        ; a~b~c
          REGEX(".+", s) ASSERT(STRLEN(s) == 2)           ; é           ; e
          SET(p = "a+") REGEX(p, s) SPACE STRING(s)       ; aa aa       ; aa a
          INT(0, 9, n) REP(n, SPACE) STRING("x") END      ; 2x x        ; 2xx
          REPI(i, 3) INT(i, i) SPACE END INT(i, i)        ; 0 1 2 3     ; 0 1 2 2
          WHILEI(i, !ISEOF, SPACE) INT(0, 9) END ASSERT(i == 2) ; 1 2   ; 1 2 3
          SET(s = "xy") IF(MATCH(s)) REGEX(".") ELSE INT(0, 9) END ; y  ; s
          REPI(i, 2, SPACE) FLOAT(0, 9, a[i]) END ASSERT(UNIQUE(a)) ; 1 1.5 ; 1 1.00
          REPI(i, 2) REGEX(".", a[i,0]) REGEX(".", b[i,0]) END ASSERT(UNIQUE(a, b)) ; xyxz ; xyxy
          INT(0, 9, i) SET(a[1] = 0, b[i] = 0) ASSERT(UNIQUE(a, b)) ; 1 ; 2
          SET(a[0] = 2) FLOAT(0, 9, x) ASSERT(INARRAY(x, a)) ; 2.0      ; 2.5
          INT(0, 9) EOF SET(a = 1)                        ; 1           ; 1~
          INT(0,9)SPACEINT(0,9) # INT(0,9)                ; 1 2         ; 1 23
          """)
  void acceptsTheFirstInputAndRejectsTheSecond(String script, String legal, String illegal)
      throws ScriptSyntaxException {
    assertAccepts(script, legal);
    assertThat(validate(script, illegal).status()).isEqualTo(Status.REJECTED);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1 + 2 * 3 - 4 == 3 && (1 + 2) * 3 == 9 && (1) < (2) && ((1 < 2))",
        "-7 / 2 == -3 && -7 % 2 == -1 && 7 / 2. == 3.5",
        "-2^2 == -4 && 2^3^2 == 64 && 0^0 == 1 && (-1)^(10^18 + 1) == -1 && 0.5^2 == 0.25",
        "9223372036854775807 + 1 == 2^63 && -2^63 - 1 < -2^63 && -2^63 / -1 == 2^63",
        "2^32 * 2^32 == 2^64 && 2^64 / 2^32 == 4294967296",
        "0.1 + 0.2 == 0.3 && 1e3 == 1000 && 1e9999999 + 1 > 10^100",
        "\"ab\" < \"b\" && \"\\377\" > \"z\" && \"a\" != \"A\"",
        "010 == 8",
        "1 == 1 || unset == 0",
        "!1 == 1 && 1 == 2",
        "!(1 == 1 || 1 == 1 && 1 == 2)"
      })
  void evaluatesAsTrue(String condition) throws ScriptSyntaxException {
    assertAccepts("ASSERT(" + condition + ")", "");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          NEWLINE~SPACE INT(1, 10^2) ; '~ 101' ; line 2, column 2: expected an integer from 1 to 100, but found "101" (script line 2)
          INT(0, 9)        ; 07    ; line 1, column 1: expected an integer from 0 to 9, but found "07", which has a leading zero (script line 1)
          INT(0, 9)        ; -0    ; line 1, column 1: expected an integer from 0 to 9, but found "-0", which has a minus before zero (script line 1)
          NEWLINE          ; '\r~' ; line 1, column 1: expected a line break, but found a carriage return (script line 1)
          SPACE            ; ''    ; line 1, column 1: expected a space, but found the end of the input (script line 1)
          ~NEWLINE~~       ; ~é    ; line 2, column 1: expected the end of the input, but found "\\303\\251" (script line 2)
          STRING("yes")    ; yet   ; line 1, column 3: expected "s" to complete "yes", but found "t" (script line 1)
          REGEX("[a-z]+")  ; Ab    ; line 1, column 1: expected a match of "[a-z]+", but found "Ab" (script line 1)
          FLOAT(0, 1.5)    ; 1.    ; line 1, column 1: expected a float from 0 to 1.5, but found "1.", which has no digit after its point (script line 1)
          FLOAT(2,99,x,FIXED) ; 1e1 ; line 1, column 1: expected a float from 2 to 99, but found "1e1", which has an exponent, and so is not FIXED (script line 1)
          FLOATP(0,9,2,3)  ; 1.5   ; line 1, column 1: expected a float from 0 to 9, but found "1.5", whose number of decimals is 1 and not from 2 to 3 (script line 1)
          INT(0,9,a[2]) ASSERT(a[2]~> 5 && b > 0) ; 3 ; line 1, column 2: expected a[2] > 5 && b > 0, but found a[2] = 3 (script line 1)
          SET(a[0]=7, a[1]=8, a[2]=7) ASSERT(UNIQUE(a)) ; '' ; line 1, column 1: expected UNIQUE(a), but a[2] = 7 repeats a[0] = 7 (script line 1)
          """)
  void aRejectionSaysWhereAndWhy(String script, String input, String message)
      throws ScriptSyntaxException {
    assertThat(validate(script, input)).isEqualTo(new Validation(Status.REJECTED, message));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          ~SET(a[1] = 0, b = a[2])            ; 2: the variable a[2] is not set
          SET(n = 1) WHILE(n > 0)~UNSET(n)~END ; 1: the variable n is not set
          ASSERT(UNIQUE(a))                   ; 1: the variable a is not set
          SET(a = 1 / 0)                      ; 1: division by zero
          SET(a = 1.5 / 0)                    ; 1: division by zero
          SET(a = 1.5 % 2)                    ; 1: an operand of % must be an integer, but is the float 1.5
          SET(a = 10^(10^12))                 ; 1: the result of ^ would have over ten million digits
          SET(a = 2^20000000, a = a * a)      ; 1: the result of * would have over ten million digits
          SET(a = 1e9^(10^9))                 ; 1: the result of ^ is beyond the range of a float
          SET(a = 2^-1)                       ; 1: an exponent must be from 0 to 2^64-1, but is -1
          INT(0, 1e3)                         ; 1: a bound of INT must be an integer, but is the float 1E+3
          ASSERT(1 == "1")                    ; 1: a value that is compared with a number must be a number, but is the string "1"
          REP(-1) END                         ; 1: the count of a loop must be from 0 to 2^63-1, but is -1
          FLOATP(0, 1, 3, 2)                  ; 1: a float cannot have from 3 to 2 decimals
          SET(p = "(") REGEX(p)               ; 1: the regular expression has a ( without a )
          """)
  void aScriptsMistakeIsNoRejection(String script, String message) throws ScriptSyntaxException {
    assertThat(validate(script, "1"))
        .isEqualTo(new Validation(Status.SCRIPT_FAULT, "script line " + message));
  }

  @Test
  void aScriptFromWindowsMeansTheSame() throws ScriptSyntaxException {
    assertAccepts("\uFEFF# size\r\nINT(1, 9)\r\nSTRING(\"a\\\r\nb\r\n\")\r\n", "5ab\n");
  }

  @Test
  void inArrayFollowsValuesThatAreReplacedOrUnset() throws ScriptSyntaxException {
    assertAccepts(
        """
        SET(a[0] = 1, a[1] = 1) ASSERT(INARRAY(1, a))
        SET(a[0] = 2) ASSERT(INARRAY(1, a) && INARRAY(2, a))
        SET(a[1] = 10^2000) ASSERT(INARRAY(1e2000, a) && !INARRAY(1, a))
        UNSET(a) SET(a = 3) ASSERT(!INARRAY(2, a))
        """,
        "");
  }

  @Test
  void anArrayKeepsItsValuesInAnyOrderOfIndices() throws ScriptSyntaxException {
    assertAccepts(
        """
        SET(a = "plain", a[0,0] = "pair", a[10^30] = "far")
        REP(2) REPI(i, 1000) SET(k = i * 377 % 1000 - 100, a[k] = k * 2^54) END END
        REPI(i, 1000) ASSERT(a[i - 100] == (i - 100) * 2^54) END
        ASSERT(UNIQUE(a) && a == "plain" && a[0,0] == "pair" && a[10^30] == "far")
        """,
        "");
  }

  @Test
  void readsNumbersOfThousandsOfDigitsExactly() throws ScriptSyntaxException {
    BigInteger number = new BigInteger(30_000, new Random(1));
    BigInteger remainder = number.mod(BigInteger.valueOf(1_000_000_007));
    assertAccepts(
        "INT(0, 2^30000, n) SPACE FLOAT(n, n + 1, x) ASSERT(x - n == 0.5 && n % 1000000007 == "
            + remainder
            + ")",
        number + " " + number + ".50");
  }

  @Test
  void aHugeTokenGetsAShortMessage() throws ScriptSyntaxException {
    assertThat(validate("INT(0, 10^1000)", "7".repeat(5_000_000)).message())
        .contains("from 0 to 1E+1000, but found \"777")
        .hasSizeLessThan(200);
  }
}
