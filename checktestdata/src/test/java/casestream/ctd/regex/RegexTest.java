package casestream.ctd.regex;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RegexTest {
  private static Regex.Matcher matcher(String pattern, String input) throws RegexSyntaxException {
    return Regex.parse(pattern).matcher(input.getBytes(ISO_8859_1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          a|ab                ; abc    ; 2
          a?(ab)?             ; ab     ; 2
          .*                  ; 'a\nb' ; 3
          []a-]+              ; ]-ab   ; 3
          [^]a]+              ; bc]    ; 2
          [\\d]+              ; \\d1   ; 2
          [[:upper:][.-.]]+   ; A-Bc   ; 3
          \\(\\.\\-           ; (.-    ; 3
          ^a$                 ; a      ; 1
          a$                  ; 'a\n'  ; -1
          a^b                 ; ab     ; -1
          a{2,}               ; ab     ; -1
          a{1,2000000000}     ; aab    ; 2
          (|a)()*             ; b      ; 0
          """)
  void findsTheLongestMatch(String pattern, String input, int end) throws RegexSyntaxException {
    assertThat(matcher(pattern, input).matchFrom(0)).isEqualTo(end);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(a",
        "a)",
        "*a",
        "a{2,1}",
        "a{,2}",
        "a{1",
        "[z-a]",
        "[[:odd:]]",
        "\\d",
        "a\\",
        "((ab){9999}){9999}",
        "((){9999}){9999}"
      })
  void refusesAMalformedOrHugePattern(String pattern) {
    assertThatThrownBy(() -> Regex.parse(pattern)).isInstanceOf(RegexSyntaxException.class);
  }

  @Test
  void agreesWithTheLongestPrefixThatTheJdkMatches() throws RegexSyntaxException {
    Random random = new Random(1);
    for (int round = 0; round < 2000; round++) {
      String pattern = randomPattern(random, 3);
      String input = randomText(random, 7);
      Regex.Matcher ours = matcher(pattern, input);
      java.util.regex.Matcher theirs = Pattern.compile(pattern).matcher(input);
      for (int start = 0; start <= input.length(); start++) {
        int end = input.length();
        while (end >= start && !theirs.region(start, end).matches()) {
          end--;
        }
        assertThat(ours.matchFrom(start))
            .as("%s on %s from %d", pattern, input, start)
            .isEqualTo(end < start ? Regex.Matcher.NO_MATCH : end);
      }
    }
  }

  private static String randomPattern(Random random, int depth) {
    String[] atoms = {"a", "b", ".", "[^a]"};
    String[] repeats = {"*", "+", "?", "{2}", "{0,2}", "{2,}"};
    if (depth == 0) {
      return atoms[random.nextInt(atoms.length)];
    }
    String first = randomPattern(random, depth - 1);
    return switch (random.nextInt(3)) {
      case 0 -> first + randomPattern(random, random.nextInt(depth));
      case 1 -> "(" + first + "|" + randomPattern(random, random.nextInt(depth)) + ")";
      default -> "(" + first + ")" + repeats[random.nextInt(repeats.length)];
    };
  }

  private static String randomText(Random random, int length) {
    StringBuilder text = new StringBuilder();
    random.ints(length, 'a', 'c').forEach(text::appendCodePoint);
    return text.toString();
  }

  @Test
  void aTokenOfMegabytesNeedsNoStackAndNoBacktracking() throws RegexSyntaxException {
    String input = "ab".repeat(1_500_000);
    assertThat(matcher("(a|b)*", input).matchFrom(0)).isEqualTo(input.length());
    assertThat(matcher("((a|b)*)*c", input).matchFrom(0)).isEqualTo(Regex.Matcher.NO_MATCH);
  }

  @Test
  void matchesStayRightWhenStatesAreForgotten() throws RegexSyntaxException {
    String input = randomText(new Random(1), 100_000);
    assertThat(matcher("[ab]*a[ab]{20}", input).matchFrom(0))
        .isEqualTo(input.lastIndexOf('a', input.length() - 21) + 21);
  }

  /** Reading to the end for each match would take minutes. */
  @Test
  void looksAheadInVainOnlyOnce() throws RegexSyntaxException {
    int length = 100_000;
    Regex.Matcher matcher = matcher("a|(aaa)*!", "a".repeat(length) + "?");
    int position = 0;
    for (int i = 0; i < length; i++) {
      position = matcher.matchFrom(position);
    }
    assertThat(position).isEqualTo(length);
  }

  @Test
  void aFailedSearchDoesNotHideALaterMatch() throws RegexSyntaxException {
    Regex.Matcher matcher = matcher("a|(aaa)*!", "a".repeat(3002) + "!");
    assertThat(matcher.matchFrom(0)).isEqualTo(1);
    assertThat(matcher.matchFrom(1)).isEqualTo(2);
    assertThat(matcher.matchFrom(2)).isEqualTo(3003);
  }
}
