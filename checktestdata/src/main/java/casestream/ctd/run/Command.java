package casestream.ctd.run;

import casestream.ctd.value.ScriptFault;
import casestream.ctd.value.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One command of a script. Those that need more than a few lines have files of their own. */
public interface Command {
  /** Throws {@link Rejection} for an illegal input, and {@link ScriptFault} for a bad script. */
  void run(Execution execution);

  /** SPACE or NEWLINE. */
  record ReadByte(char wanted) implements Command {
    @Override
    public void run(Execution execution) {
      Input input = execution.input;
      if (input.at(input.position) != wanted) {
        throw input.expected(Input.name(wanted));
      }
      input.position++;
    }
  }

  /** EOF. */
  record ReadEnd() implements Command {
    @Override
    public void run(Execution execution) {
      if (execution.input.at(execution.input.position) != Input.END) {
        throw execution.input.expected(Input.name(Input.END));
      }
    }
  }

  /** STRING. */
  record ReadString(Expression text) implements Command {
    @Override
    public void run(Execution execution) {
      String wanted = Values.requireString(text.evaluate(execution), "the argument of STRING");
      Input input = execution.input;
      for (int i = 0; i < wanted.length(); i++) {
        if (input.at(input.position) != wanted.charAt(i)) {
          String whole = Values.describe(wanted);
          throw input.expected(
              i == 0 ? whole : Values.describe(wanted.substring(i)) + " to complete " + whole);
        }
        input.position++;
      }
    }
  }

  /** REGEX. */
  record ReadMatch(Expression regex, @Nullable Reference target) implements Command {
    @Override
    public void run(Execution execution) {
      String pattern = Values.requireString(regex.evaluate(execution), "the pattern of REGEX");
      Input input = execution.input;
      int end = execution.matcher(pattern).matchFrom(input.position);
      if (end < 0) {
        throw input.expected("a match of " + Values.describe(pattern));
      }
      if (target != null) {
        target.assign(execution, input.text(input.position, end));
      }
      input.position = end;
    }
  }

  /** One assignment of a SET. */
  record Assign(Reference target, Expression value) implements Command {
    @Override
    public void run(Execution execution) {
      target.assign(execution, value.evaluate(execution));
    }
  }

  /** UNSET. */
  record Unset(List<Integer> slots) implements Command {
    @Override
    public void run(Execution execution) {
      for (int slot : slots) {
        execution.unset(slot);
      }
    }
  }

  /** IF. */
  record Branch(Condition condition, Block then, Block otherwise) implements Command {
    @Override
    public void run(Execution execution) {
      (condition.holds(execution) ? then : otherwise).run(execution);
    }
  }
}
