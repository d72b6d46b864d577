/**
 * Runs a package's own programs on this machine before anything is judged: it makes missing tests,
 * validates the inputs, and checks the validators. It uses {@code pipeline.programs} and the {@code
 * packages} module.
 */
