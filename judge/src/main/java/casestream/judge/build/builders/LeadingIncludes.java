package casestream.judge.build.builders;

import casestream.judge.program.Bundle;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/**
 * Finds the slow headers that a C++ source includes before anything else. Only those may be
 * precompiled: a macro, a pragma or a declaration before them could change what they mean.
 */
public final class LeadingIncludes {
  public static final String FILE = "leading-includes.h";
  private static final String TESTLIB = "testlib.h";

  /** After spaces and comments. Each include that follows another is matched in turn. */
  private static final Pattern NEXT =
      Pattern.compile(
          "\\G(?:^\u00ef\u00bb\u00bf)?(?:\\s|//[^\\r\\n]*+|/\\*(?s:.*?)\\*/)*+"
              + "#[ \\t]*include[ \\t]*[<\"](bits/stdc\\+\\+\\.h|testlib\\.h)[>\"]");

  /** A backslash, or its trigraph, joins two lines, and so moves the end of a comment. */
  private static final Pattern JOINED_LINES = Pattern.compile("(\\\\|\\?\\?/)[ \\t]*[\\r\\n]");

  /** The flags that name no file. A warning flag with a comma passes on options of any kind. */
  private static final Pattern PLAIN_FLAG = Pattern.compile("-(std=|[DUOWfgm])[\\w=+-]*");

  private LeadingIncludes() {}

  /** A bundle whose one entry has just those includes, with the program's flags. */
  public static Optional<Bundle> of(Bundle program) {
    if (!program.language().id().equals("CPP")
        || program.entries().size() != 1
        || !program.flags().stream().allMatch(PLAIN_FLAG.asMatchPredicate())) {
      return Optional.empty();
    }
    SortedMap<String, Bundle.Member> files = new TreeMap<>();
    StringBuilder text = new StringBuilder();
    Matcher include = NEXT.matcher(program.member(program.entries().get(0)).content());
    while (include.find() && !JOINED_LINES.matcher(include.group()).find()) {
      String name = include.group(1);
      List<String> own =
          program.files().keySet().stream().filter(file -> file.endsWith(name)).toList();
      if (name.equals(TESTLIB) && own.size() == 1 && isUsualTestlib(program, own.get(0))) {
        files.put(TESTLIB, program.member(own.get(0)));
      } else if (name.equals(TESTLIB) || !own.isEmpty()) {
        break;
      }
      text.append("#include <").append(name).append(">\n");
    }
    files.put(FILE, new Bundle.Member(text.toString(), false));
    return Optional.of(
            new Bundle(program.language(), List.of(FILE), program.flags(), "", files)
                .withDebug(program.debug()))
        .filter(header -> !text.isEmpty());
  }

  /** The source will include it a second time, which only its guard makes harmless. */
  private static boolean isUsualTestlib(Bundle program, String path) {
    String beside = FilenameUtils.getPath(program.entries().get(0)) + TESTLIB;
    String text = program.member(path).content();
    return List.of(TESTLIB, beside).contains(path)
        && text.contains("#ifndef _TESTLIB_H_")
        && !text.contains("\n#include \"");
  }
}
