package casestream.spec;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.spec.model.SpecException;
import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Changes legal specs at random. Each result must be a spec, or an error that names its line. */
class ParserFuzzTest {
  private static final int SPECS = Integer.getInteger("fuzz.specs", 10_000);
  private static final long MOST_ALLOCATED = 256 << 20;
  private static final List<String> PIECES =
      List.of(
          ("N,M,A,S,i,U V,A_i,A_{i-1},A_N,A_{i+2},0,1,2,-1,0.5,10^9,10^100,10^99999,1e-9,10^10^10,+,-,*,/,%,^,(,),[,],{,},|,\",#,:,..,...,<=,<,==,!=,>=,"
                  + "min(,max(A),sum ,per N, or , and ,repeat ,one of:,\n,\n  ,\t, ,≤,\\le ,$,²,é,\0,😀,distinct,sorted,prime,permutation,"
                  + "tree on N,graph on ,string of ,length ,real,3 decimals,from 0")
              .split(","));

  @Test
  @Timeout(300)
  void everyTextEndsInASpecOrInAnErrorWithItsLine() throws IOException {
    List<String> starts =
        new ArrayList<>(LanguageTest.forms().map(row -> row.get(0).replace("; ", "\n")).toList());
    for (String problem : Specs.exampleNames()) {
      starts.add(
          Files.readString(Specs.EXAMPLES.resolve(problem).resolve("input.spec"))
              .replaceAll("#.*\n", ""));
    }
    Random random = new Random(Long.getLong("fuzz.seed", 1));
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    int parsed = 0;

    for (int round = 0; round < SPECS; round++) {
      String text = changed(starts.get(random.nextInt(starts.size())), starts, random);
      long before = threads.getCurrentThreadAllocatedBytes();
      try {
        new SpecText("s", text, List.of()).parse();
        parsed++;
      } catch (SpecException e) {
        assertThat(e).as(text).hasMessageMatching("(?s)s:[1-9]\\d*: .+");
      } catch (RuntimeException | StackOverflowError e) {
        throw new AssertionError(text, e);
      }
      assertThat(threads.getCurrentThreadAllocatedBytes() - before)
          .as(text)
          .isLessThan(MOST_ALLOCATED);
    }

    assertThat(parsed).as("specs that parsed").isBetween(SPECS / 20, SPECS * 19 / 20);
  }

  static String changed(String spec, List<String> others, Random random) {
    StringBuilder text = new StringBuilder(spec);
    for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
      int from = random.nextInt(text.length() + 1);
      int to = Math.min(text.length(), from + random.nextInt(4));
      String piece = PIECES.get(random.nextInt(PIECES.size()));
      List<String> lines = others.get(random.nextInt(others.size())).lines().toList();
      switch (random.nextInt(6)) {
        case 0 -> text.delete(from, to);
        case 1 -> text.insert(from, text.substring(from, to).repeat(random.nextInt(300)));
        case 2, 3 -> text.append('\n').append(lines.get(random.nextInt(lines.size())));
        default -> text.replace(from, to, piece);
      }
    }
    return text.toString();
  }
}
