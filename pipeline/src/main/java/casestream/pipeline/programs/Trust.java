package casestream.pipeline.programs;

/** Which programs a command may run, beside those on its own command line. */
public enum Trust {
  NO_OTHERS,
  /** Those that this user named to an earlier command. */
  RECORDED,
  ALL
}
