package casestream.judge.build.builders;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.judge.program.Bundle;
import casestream.judge.program.Language;
import casestream.judge.program.Languages;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LeadingIncludesTest {
  private static final String BITS = "#include <bits/stdc++.h>\n";
  private static final String TESTLIB = "#ifndef _TESTLIB_H_\n#define _TESTLIB_H_\n#endif\n";

  /** The text to precompile, or "". */
  private static String leading(String source, List<String> flags, Map<String, String> others) {
    SortedMap<String, Bundle.Member> files = new TreeMap<>();
    others.forEach((name, text) -> files.put(name, new Bundle.Member(text, false)));
    files.put("a.cpp", new Bundle.Member(source, false));
    Language cpp = Languages.BUILT_IN.byId("cpp").orElseThrow();
    return LeadingIncludes.of(new Bundle(cpp, List.of("a.cpp"), flags, "", files))
        .map(header -> header.member(LeadingIncludes.FILE).content())
        .orElse("");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#include<bits/stdc++.h>",
        "\u00ef\u00bb\u00bf#include <bits/stdc++.h>\r\n",
        "// by me \\o/\n/* #define int long\n */\n\n  # include \"bits/stdc++.h\" // all\n#define int long"
      })
  void onlyCommentsMayComeFirst(String source) {
    assertThat(leading(source, List.of("-std=c++17", "-DLOCAL", "-Wall"), Map.of()))
        .isEqualTo(BITS);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#define _GLIBCXX_DEBUG\n",
        "#pragma GCC optimize(\"O3\")\n",
        "#include <vector>\n",
        "#if 0\n",
        "int y1;\n",
        "// ",
        "/* a */ int b; /* c */",
        "/* ",
        "// goes on \\\n",
        "// goes on ??/\n"
      })
  void anythingElseMayChangeWhatTheHeaderMeans(String before) {
    assertThat(leading(before + BITS, List.of(), Map.of())).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"-include", "-I/elsewhere", "@more", "-Wp,-DX", "-fplugin=/a.so"})
  void soMayAFlagThatNamesAFile(String flag) {
    assertThat(leading(BITS, List.of(flag), Map.of())).isEmpty();
  }

  @Test
  void aProgramsOwnHeaderOfThatNameIsNotTheSystems() {
    assertThat(leading(BITS, List.of(), Map.of("bits/stdc++.h", ""))).isEmpty();
  }

  @Test
  void testlibKeepsItsPlaceInTheOrderAndNeedsItsGuard() {
    String source = "#include \"testlib.h\"\n" + BITS;

    assertThat(leading(source, List.of(), Map.of("testlib.h", TESTLIB)))
        .isEqualTo("#include <testlib.h>\n" + BITS);
    assertThat(leading(source, List.of(), Map.of("testlib.h", "int x;"))).isEmpty();
    assertThat(leading(source, List.of(), Map.of("other/testlib.h", TESTLIB))).isEmpty();
  }
}
