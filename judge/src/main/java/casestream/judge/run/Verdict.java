package casestream.judge.run;

/** How a program did on an input. */
public enum Verdict {
  /** Accepted. */
  AC,
  /** Wrong answer. */
  WA,
  /** Time limit exceeded. */
  TLE,
  /** Memory limit exceeded. */
  MLE,
  /** Output limit exceeded. */
  OLE,
  /** Run-time error: a signal, or an exit code other than 0. */
  RTE,
  /** Compile error. */
  CE,
  /** Judge error: a fault of anything but the program under test. */
  JE
}
