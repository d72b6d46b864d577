package casestream.ctd.syntax;

import casestream.ctd.regex.Regex;
import casestream.ctd.regex.RegexSyntaxException;
import casestream.ctd.run.Assertion;
import casestream.ctd.run.Block;
import casestream.ctd.run.Command;
import casestream.ctd.run.Condition;
import casestream.ctd.run.Expression;
import casestream.ctd.run.Loop;
import casestream.ctd.run.ReadFloat;
import casestream.ctd.run.ReadInteger;
import casestream.ctd.run.Reference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses the commands of a script. */
public final class ScriptParser {
  /**
   * A script's commands, which end with the implied EOF, and the names of its variables by slot.
   */
  public record Parsed(Block commands, List<String> names) {}

  private final TokenCursor cursor;
  private final ExpressionParser expressions;
  private final ConditionParser conditions;

  private ScriptParser(List<Token> tokens) {
    cursor = new TokenCursor(tokens);
    expressions = new ExpressionParser(cursor);
    conditions = new ConditionParser(cursor, expressions);
  }

  public static Parsed parse(byte[] script) throws ScriptSyntaxException {
    ScriptParser parser = new ScriptParser(Lexer.tokens(script));
    List<Block.Entry> commands = parser.commands();
    Token last = parser.cursor.peek();
    if (last.kind() != Token.Kind.END_OF_SCRIPT) {
      throw new ScriptSyntaxException(last.line(), last.text() + " has no block to belong to");
    }
    commands.add(new Block.Entry(last.line(), new Command.ReadEnd()));
    return new Parsed(new Block(commands), parser.expressions.names());
  }

  /** Stops before an END, an ELSE or the end of the script. */
  private List<Block.Entry> commands() throws ScriptSyntaxException {
    cursor.descend();
    List<Block.Entry> commands = new ArrayList<>();
    for (Token next = cursor.peek();
        next.kind() != Token.Kind.END_OF_SCRIPT && !next.is("END") && !next.is("ELSE");
        next = cursor.peek()) {
      Command command =
          switch (next.text()) {
            case "IF" -> branch(cursor.take());
            case "REP", "REPI", "WHILE", "WHILEI" -> loop(cursor.take());
            default -> simpleCommand("a command");
          };
      commands.add(new Block.Entry(next.line(), command));
    }
    cursor.ascend();
    return commands;
  }

  private Command branch(Token opening) throws ScriptSyntaxException {
    Condition condition = conditions.conditionInParentheses();
    Block then = new Block(commands());
    Block otherwise = cursor.skip("ELSE") ? new Block(commands()) : Block.EMPTY;
    expectEnd(opening);
    return new Command.Branch(condition, then, otherwise);
  }

  private Command loop(Token opening) throws ScriptSyntaxException {
    cursor.expect("(");
    Reference counter = null;
    if (opening.text().endsWith("I")) {
      counter = expressions.reference();
      cursor.expect(",");
    }
    Expression count = opening.text().startsWith("REP") ? expressions.expression() : null;
    Condition condition = count == null ? conditions.condition() : null;
    Block separator = Block.EMPTY;
    if (cursor.skip(",")) {
      int line = cursor.peek().line();
      separator =
          new Block(List.of(new Block.Entry(line, simpleCommand("a separator, such as SPACE"))));
    }
    cursor.expect(")");
    Block body = new Block(commands());
    expectEnd(opening);
    return new Loop(counter, count, condition, separator, body);
  }

  private void expectEnd(Token opening) throws ScriptSyntaxException {
    if (!cursor.skip("END")) {
      throw cursor.expected("the END of the " + opening.text() + " on line " + opening.line());
    }
  }

  /** A command without a block. {@code role} names it if there is none. */
  private Command simpleCommand(String role) throws ScriptSyntaxException {
    if (cursor.peek().kind() != Token.Kind.KEYWORD) {
      throw cursor.expected(role);
    }
    Token keyword = cursor.take();
    return switch (keyword.text()) {
      case "SPACE" -> new Command.ReadByte(' ');
      case "NEWLINE" -> new Command.ReadByte('\n');
      case "EOF" -> new Command.ReadEnd();
      case "INT" -> readInteger();
      case "FLOAT", "FLOATP" -> readFloat(keyword.is("FLOATP"));
      case "STRING" -> new Command.ReadString(expressions.valueInParentheses());
      case "REGEX" -> readMatch();
      case "ASSERT" -> assertion();
      case "SET" -> assignments();
      case "UNSET" -> new Command.Unset(expressions.slotsInParentheses());
      default ->
          throw new ScriptSyntaxException(
              keyword.line(), "expected " + role + ", but found " + keyword.describe());
    };
  }

  private Command readInteger() throws ScriptSyntaxException {
    Command command = new ReadInteger(expressionAfter("("), expressionAfter(","), optionalTarget());
    cursor.expect(")");
    return command;
  }

  private Command readFloat(boolean hasDecimals) throws ScriptSyntaxException {
    Expression least = expressionAfter("(");
    Expression most = expressionAfter(",");
    ReadFloat.Decimals decimals =
        hasDecimals ? new ReadFloat.Decimals(expressionAfter(","), expressionAfter(",")) : null;
    Reference target = optionalTarget();
    ReadFloat.Notation notation = ReadFloat.Notation.ANY;
    if (cursor.skip(",")) {
      if (!cursor.peek().is("FIXED") && !cursor.peek().is("SCIENTIFIC")) {
        throw cursor.expected("FIXED or SCIENTIFIC");
      }
      notation =
          cursor.take().is("FIXED") ? ReadFloat.Notation.FIXED : ReadFloat.Notation.SCIENTIFIC;
    }
    cursor.expect(")");
    return new ReadFloat(least, most, decimals, target, notation);
  }

  private Command readMatch() throws ScriptSyntaxException {
    cursor.expect("(");
    int line = cursor.peek().line();
    Expression regex = expressions.value();
    if (regex instanceof Expression.Literal literal && literal.value() instanceof String pattern) {
      try {
        Regex.parse(pattern);
      } catch (RegexSyntaxException e) {
        throw new ScriptSyntaxException(line, String.valueOf(e.getMessage()));
      }
    }
    Command command = new Command.ReadMatch(regex, optionalTarget());
    cursor.expect(")");
    return command;
  }

  private Command assertion() throws ScriptSyntaxException {
    cursor.expect("(");
    int start = cursor.position();
    int earlierReferences = expressions.referenceCount();
    Command command =
        new Assertion(
            conditions.condition(),
            cursor.textSince(start),
            expressions.referencesSince(earlierReferences));
    cursor.expect(")");
    return command;
  }

  private Command assignments() throws ScriptSyntaxException {
    cursor.expect("(");
    List<Block.Entry> assignments = new ArrayList<>();
    do {
      int line = cursor.peek().line();
      assignments.add(
          new Block.Entry(line, new Command.Assign(expressions.reference(), expressionAfter("="))));
    } while (cursor.skip(","));
    cursor.expect(")");
    return new Block(assignments);
  }

  private Expression expressionAfter(String symbol) throws ScriptSyntaxException {
    cursor.expect(symbol);
    return expressions.expression();
  }

  private @Nullable Reference optionalTarget() throws ScriptSyntaxException {
    return cursor.skip(",") ? expressions.reference() : null;
  }
}
