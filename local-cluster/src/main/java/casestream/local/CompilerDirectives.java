package casestream.local;

import java.lang.management.ManagementFactory;
import javax.management.JMException;
import javax.management.ObjectName;

/**
 * Tells the running JVM what to optimise; {@code lib/compiler.json} says what and why. The JVM's
 * own option for such a file prints a line that cannot be silenced without silencing its errors.
 */
final class CompilerDirectives {
  private CompilerDirectives() {}

  /** Whether the JVM took the file. If not, everything still works, but more slowly. */
  static boolean add(String file) {
    try {
      Object reply =
          ManagementFactory.getPlatformMBeanServer()
              .invoke(
                  new ObjectName("com.sun.management:type=DiagnosticCommand"),
                  "compilerDirectivesAdd",
                  new Object[] {new String[] {'"' + file + '"'}},
                  new String[] {String[].class.getName()});
      return String.valueOf(reply).contains("directives added");
    } catch (JMException | RuntimeException e) {
      return false;
    }
  }
}
