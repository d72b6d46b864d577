package casestream.pipeline.collect;

import casestream.pipeline.messages.Severity;
import java.nio.file.Path;
import java.util.List;

/**
 * The answer files of a run.
 *
 * @param cases how many the written files hold
 * @param failedFiles how many inputs got no output
 * @param errors the first thousand messages about those
 */
public record WrittenAnswers(
    String id,
    Path folder,
    long cases,
    long files,
    long failedFiles,
    List<String> errors,
    Severity severity)
    implements RunResult {}
