package casestream.stream.payloads;

import static casestream.stream.payloads.IllegalBatchException.expect;

import casestream.avro.FileSlice;
import casestream.avro.ZhangAnswers;
import casestream.avro.ZhangCases;
import casestream.problems.api.InputLimits;
import casestream.problems.zhang.AuntZhang;
import java.util.List;

record ZhangPayloads(AuntZhang problem) implements Payloads<Long, Integer> {
  @Override
  public ZhangCases encodeCases(List<Long> cases) {
    return new ZhangCases(cases);
  }

  @Override
  public List<Long> decodeCases(Object payload, InputLimits limits) {
    return expect(ZhangCases.class, payload).getColours();
  }

  @Override
  public ZhangAnswers encodeAnswers(List<Integer> answers, List<FileSlice> files) {
    return new ZhangAnswers(answers);
  }

  @Override
  public Answers decodeAnswers(Object payload) {
    return new TypedAnswers<>(problem, expect(ZhangAnswers.class, payload).getCounts(), n -> n);
  }
}
