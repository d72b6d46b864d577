package casestream.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casestream.spec.model.SpecException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What each form of the language allows, and what it does not. */
class LanguageTest {
  static final String FORMS =
      """
      N K; 1 <= K <= N <= 9                                           @ 5 5             @ 5 6             @ in:1: K = 6, with N = 5
      K N; 0 < K < N < 9                                              @ 1 2             @ 2 2             @ in:1: N = 2, with K = 2
      N; D[N-1]; 1 <= N <= 5; |D| <= 3                                @ 1;              @ 2;-4            @ in:2: D = -4
      K X[K]; 0 <= K <= 3; X == 7                                     @ 2 7 7           @ 2 7             @ in:1: expected X, found the end of the line
      N; A_1 A_2 ... A_N; 1 <= N <= 5; 1 <= A_i <= i                  @ 2;1 2           @ 2;2 1           @ in:2: A = 2, with i = 1
      N; P_2 ... P_N; 2 <= N <= 9; 1 <= P_i < i                       @ 3;1 2           @ 3;1 3           @ in:2: P = 3, with i = 3
      H W; repeat H:;   A[W]; 1 <= H, W <= 9; H*W <= 6; 0 <= A <= 1   @ 1 2;0 1         @ 3 3             @ in:1: W = 3, with H = 3
      repeat 1..3:;   A B; 0 0; 0 <= A, B <= 1                        @ 0 1;1 0;0 0     @ 0 0             @ in:1: the number of rounds = 0
      repeat 0..2:;   A; 1 <= A <= 9                                  @ 1;2             @ 1;2;3           @ in:3: the number of rounds = 3
      Q; repeat Q:;   one of:;     "add" X;     2 L R; 1 <= Q, X <= 5; 1 <= L < R <= 3 @ 2;add 5;2 1 3 @ 1;3 1 @ in:2: expected a line that starts with 'add' or '2'
      N; one of:;   1 L;   2 L R; 1 <= L <= R <= N <= 9               @ 3;1 3           @ 3;1 4           @ in:2: L = 4, with N = 3
      N; 1 <= N <= 10^9; N % 1000 == 7                                @ 2007            @ 2008            @ in:1: N = 2008
      N; 10^30 <= N <= 10^40 - 1                                      @ 1000000000000000000000000000000 @ 10000000000000000000000000000000000000000 @ in:1: N = 1000
      T; repeat T:;   N; 1 <= T, N <= 9; sum N <= 10                  @ 2;9;1           @ 2;9;2           @ in:3: the sum so far is 11
      T; repeat T:;   N M; 1 <= T, N, M <= 9; sum N*M <= 10           @ 2;3 3;1 1       @ 2;3 3;1 2       @ in:3: the sum so far is 11
      T; repeat T:;   S; 1 <= T <= 9; S: string of a-c; 1 <= |S|; sum |S| <= 4 @ 2;abc;a @ 2;abc;ab       @ in:3: the sum so far is 5
      N S; A[N]; 1 <= N, A <= 9; sum A == S; S <= 50                  @ 2 9;4 5         @ 2 9;4 4         @ in:2: the sum is 8
      T; repeat T:;   N;   A[N]; 1 <= T, N, A <= 9; sum A <= 9 per N  @ 2;1;9;2;4 5     @ 1;2;5 5         @ in:3: the sum so far is 10
      N; P[N]; 1 <= N <= 9; P: permutation from 0                     @ 2;1 0           @ 2;1 1           @ in:2: P = 1 occurs twice
      N; P[N]; 2 <= N <= 9; P: permutation; P_i != i                  @ 2;2 1           @ 2;1 2           @ in:2: P = 1, with i = 1
      N; A[N]; 1 <= N <= 9; 1 <= A <= 9; A: distinct, sorted          @ 2;1 9           @ 2;4 4           @ in:2: A = 4 comes after 4
      N; A[N]; 1 <= N <= 9; 9 >= A_1 >= ... >= A_N >= 1               @ 2;4 4           @ 2;4 5           @ in:2: A = 5 comes after 4
      N; X[N]; Y[N]; 1 <= N <= 4; 0 <= X, Y <= 1; X Y: distinct       @ 2;0 0;0 1       @ 2;0 0;1 1       @ in:3: X = 0, Y = 1 occurs twice
      N; (X Y)[N]; 1 <= N <= 9; 1 <= X, Y <= 3; X Y: distinct         @ 2;1 2 2 1       @ 2;1 2 1 2       @ in:2: X = 1, Y = 2 occurs twice
      N; A[N]; B[N]; 1 <= N <= 9; 1 <= A_i < B_i <= 9                 @ 2;1 8;2 9       @ 2;1 8;9 8       @ in:3: B = 8
      N; repeat N:;   L R; 1 <= N <= 4; 1 <= L <= R <= 99; R_i < L_{i+1} @ 2;1 5;6 7    @ 2;1 5;5 7       @ in:3: L = 5
      N; A[N]; 1 <= N <= 9; 0 <= A <= 999; A_1 == 0; A_N != 5         @ 2;0 7           @ 2;7 0           @ in:2: A = 7
      N; A[N]; K; 1 <= N <= 9; 1 <= A <= K <= 9                       @ 2;1 5;5         @ 2;5 1;4         @ in:3: K = 4
      A B; 1 <= A, B <= 5000; A == 7 or A == 4999 and B > 1           @ 7 1             @ 4999 1          @ in:1: B = 1, with A = 4999
      N; A[N]; 2 <= N <= 9; 0 = A_1 < A_2 < ... < A_N <= 99; A_{N-1} < A_N - 1 @ 2;0 2 @ 3;0 4 5         @ in:2: A = 5
      N; P_2 ... P_N; (2 <= N <= 100,100 <= N + 98); 1 <= P_i < i (2 <= i <= N) @ 2;1  @ 2;2             @ in:2: P = 2
      N K; 1 <= N <= 5; 0 <= K < \\frac{N}{2}                          @ 5 2             @ 4 2             @ in:1: K = 2
      A; - 9 <= A <= 9                                                @ -9              @ -10             @ in:1: A = -10
      T; repeat T:;   N M; 1 <= T, N, M <= 9; sum of N, M <= 9        @ 2;1 4;8 5       @ 2;1 5;1 5       @ in:3: the sum so far is 10
      P; P <= 10^9; P: prime                                          @ 998244353       @ 1018081         @ in:1: P = 1018081
      N; S; 1 <= N <= 9; S: string of a-z0-9 "#", length N            @ 3;a#0           @ 3;aB0           @ in:2: expected only the characters
      H S; 0 <= H <= 3; S: string of "LR", length 0..H                @ 2               @ 1 LR            @ in:1: |S| = 2, with H = 1
      S; S: string of a-z " ", length 1..20                           @ a b  c          @ a,b             @ in:1: expected only the characters
      H W; repeat H:;   G; 1 <= H, W <= 5; G: string of ".#", length W, one each of "SG" @ 2 1;S;G @ 1 3;SGS @ in:2: there is a second 'S'
      D; D: word of "left" "right"                                    @ right           @ up              @ in:1: expected D, one of left right
      X; X: real, 2 decimals; 0 < X <= 1/2                            @ 0.50            @ 0.125           @ in:1: expected X, a number with at most 2 decimals
      N; repeat N-1:;   U V; 1 <= N <= 9; U V: tree on N              @ 3;1 2;3 2       @ 4;1 2;2 3;3 1   @ in:4: the edge 3 1 closes a cycle
      N M; repeat M:;   U V; 1 <= N <= 9; U V: graph on N, simple, connected @ 2 1;2 1  @ 4 3;1 2;2 3;1 3 @ in:4: the graph is not connected
      N M; repeat M:;   U V; 1 <= N <= 5; 0 <= M <= 30; U V: graph on N, simple, directed @ 2 2;1 2;2 1 @ 2 2;1 2;1 2 @ in:3: the edge 1 2 occurs twice
      N M; repeat M:;   U V; 1 <= N, M <= 9; U V: graph on N, directed, acyclic, from 0 @ 2 2;1 0;1 0 @ 2 2;0 1;1 0 @ in:3: the graph has a cycle
      N M; U[M]; V[M]; 1 <= N <= 9; 0 <= M <= 9; 1 <= U < V <= N; U V: graph on N, simple @ 1 0;; @ 3 1;2;1 @ in:3: V = 1
      """;

  static Stream<List<String>> forms() {
    return FORMS.lines().map(row -> Stream.of(row.split("@")).map(String::strip).toList());
  }

  @ParameterizedTest
  @MethodSource("forms")
  void aFormAcceptsItsLegalInputAndNamesTheFaultOfTheOther(List<String> row) throws Exception {
    InputSpec spec = Specs.parse(row.get(0));

    spec.validate(Specs.source(Specs.input(row.get(1))));

    assertThatThrownBy(() -> spec.validate(Specs.source(Specs.input(row.get(2)))))
        .hasMessageStartingWith(row.get(3));
  }

  @ParameterizedTest
  @MethodSource("forms")
  void itsGeneratedAndShrunkInputsAreLegalAndDiffer(List<String> row) throws Exception {
    InputSpec spec = Specs.parse(row.get(0));
    List<String> inputs = new ArrayList<>(Specs.first(120, spec, 1));
    assertThat(Set.copyOf(inputs)).hasSizeGreaterThan(1);

    Random random = new Random(1);
    for (String start : List.copyOf(inputs.subList(45, 60))) {
      Specs.shrink(spec, start, step -> inputs.add(step) && random.nextBoolean());
    }

    for (String input : inputs) {
      assertThat(spec.validate(Specs.source(input)).untidiness()).as(input).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1 ≤ N ≤ 2×10^5; −10⁹ ≤ A_i ≤ 10⁹; A_i ≠ 0",
        "- $1 \\le N \\leq 2 \\times 10^{5}$; • $|A_i| \\le 10^9$ (1 ≤ i ≤ N); $A_i \\neq 0$",
        "1 <= N <= 200\\,000, -1e9 <= A <= 1,000,000,000 # as pasted; A != 0.",
        "* 1 <= N <= 200 000; −10^9 ≤ A_1, A_2, …, A_N ≤ 10 · 10^8, and A != 0"
      })
  void whatIsPastedFromAStatementReadsTheSame(String constraints) {
    InputSpec plain = Specs.parse("N; A[N]; 1 <= N <= 2*10^5; |A| <= 10^9; A != 0");
    InputSpec pasted = Specs.parse("$N$; $A_1$ $A_2$ $\\ldots$ $A_N$; " + constraints);

    assertThat(Specs.first(40, pasted, 1)).isEqualTo(Specs.first(40, plain, 1));
    assertThat(Specs.generate(pasted, 1, 48)).startsWith("200000\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"2\r\n1 2\r\n", "2\n1 2", "2 \n1  2\n", "2\n\n1\t2\n\n\n", " 2\n1 2\n"})
  void whiteSpaceThatAnEditorAddsIsNotedAndNoFault(String input) throws Exception {
    InputSpec spec = Specs.parse("N; A[N]; 1 <= N, A <= 9");

    assertThat(spec.validate(Specs.source(input)).untidiness()).isPresent();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '~',
      textBlock =
          """
          N M; 1 <= N <= 5                              @ s:1: M has no bound
          K N; 1 <= K <= N                              @ has no upper bound
          N; 1 <= n <= 5                                @ s:2: n is never laid out; names are case-sensitive, and there is N
          A[N]; N; 1 <= N, A <= 5                       @ s:1: N is not laid out before it is used as a count
          N; 1 <= N <=                                  @ s:2: expected a number or a name, found the end of the line
          N; repeat N:; A; 1 <= N, A <= 5               @ s:2: expected indented lines
          N; 1 <= N <= 10^10^10                         @ s:2: a number may be at most 10^100000
          N; 1 <= N <= 1e999999999999                   @ s:2: a number may be at most
          N; 1 <= N <= 1/0                              @ s:2: division by zero
          N; 9 <= N <= 5                                @ s:2: no value lies between these bounds
          N; 1 <= N <= 9; N % 10 == 0                   @ s:3: no input was found that meets all the constraints; 'N % 10 == 0' failed most often
          N; A[N]; 5 <= N <= 9; 1 <= A <= 3; A: distinct @ s:5: no input was found
          N; A[N]; 10^9 <= N <= 10^10; A == 1           @ s:2: even the least input would be larger than 256 MiB
          S; S: string of a-z                           @ s:1: the string S has no greatest length
          S; S: string of "a-z", length 3               @ s:2: in quotes, a '-' is a character
          S; S: string of a-z, length 3; S <= 5         @ s:3: S is a string; |S| is its length
          N; 1 <= N <= 5; N: even                       @ s:3: 'even' is no property
          A B; 1 <= A, B <= 5; A B: distinct            @ s:3: to be distinct, A and B must be in one repeat
          repeat 1..5:;   A; B; 1 <= A, B <= 5          @ s:1: a repeat with no count must end the file
          one of:;   1 A;   1 B; 1 <= A, B <= 5         @ s:3: its leading literals do not tell it from
          N; A[N]; 1 <= N, A <= 5; A_i != A_j           @ s:4: a constraint cannot range over pairs
          N; repeat N:;   A[N]; 1 <= N, A <= 5; A_{i,i} == 1 @ s:5: a constraint cannot range over pairs
          N; A[N]; 1 <= N, A <= 5; sum A % 2 == 0       @ s:4: a sum can only be compared with a bound
          N; A[N]; 1 <= N, A <= 5; sum(A) + N <= 9      @ s:4: a sum can only be compared with a bound
          N; A[N]; 1 <= N, A <= 5; A_i > 1 (1 <= i < N) @ s:4: a constraint applies to every position
          N K; A[N]; 1 <= N, K <= 5; 1 <= A_1 < ... < A_K <= 9 @ s:4: a constraint applies to every position
          N; A_1 ... A_N-1; 1 <= N, A <= 5              @ s:2: write A_{N-1} for a subscript
          N; A[N]; 1 <= N, A <= 5; A_0 == 1             @ s:4: the positions of A start at 1
          S; S: string of "0" or "1", length 3          @ s:2: write an alphabet as ranges or in double quotes
          S; S: string of L/R, length 3                 @ s:2: write an alphabet as ranges or in double quotes
          N; 1≤N≤2⋅105                                  @ s:2: 105 looks like 10^5 without its exponent
          N; 1 <= N <= 5; N is even                     @ s:3: this reads like a sentence
          1 <= 2                                        @ s:1: the spec has no layout
          """)
  void aFaultOfTheSpecNamesItsLineAndItsCause(String spec, String message) {
    assertThatThrownBy(
            () -> new SpecText("s", spec.replace("; ", "\n"), List.of()).parse().generator())
        .isInstanceOf(SpecException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aSpecPastItsLimitsIsRefused() {
    String nested =
        IntStream.range(0, 18)
            .mapToObj(depth -> " ".repeat(depth) + "repeat 1:\n")
            .collect(Collectors.joining());

    assertThatThrownBy(() -> Specs.parse(nested + " ".repeat(18) + "N"))
        .hasMessageContaining("s:17: a layout may be nested at most 16");
    assertThatThrownBy(() -> Specs.parse("N; N <= " + "(".repeat(17) + "1"))
        .hasMessageContaining("s:2: an expression may be nested at most 16");
    assertThatThrownBy(() -> Specs.parse("N\n" + "#\n".repeat(40_000)))
        .hasMessage("s:1: a spec may have at most 64 KiB");
  }
}
