package casestream.pipeline.publish;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.avro.CaseBatch;
import casestream.avro.FileSlice;
import casestream.avro.ZhangCases;
import casestream.problems.api.Cost;
import casestream.stream.topics.Topics;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.Size;

class BatchCutterTest {
  /** Each case is a number, and costs that many bytes. */
  private static BatchCutter<Long> cutter(List<CaseBatch> sent) {
    return new BatchCutter<>(
        "r",
        sent::add,
        new CaseCodec<>("p", false, n -> new Cost(n.intValue(), 0, 0), ZhangCases::new));
  }

  @Property(seed = "1", tries = 200)
  void batchesAreDenseFitARecordAndGiveEveryFileBack(
      @ForAll @Size(max = 8) List<@Size(max = 9) List<@LongRange(max = 400_000) Long>> files) {
    List<CaseBatch> sent = new ArrayList<>();
    BatchCutter<Long> cutter = cutter(sent);
    for (int i = 0; i < files.size(); i++) {
      cutter.beginFile("" + i);
      files.get(i).forEach(cutter::add);
      cutter.endFile(null);
    }
    cutter.close(2);

    Map<String, List<Long>> open = new HashMap<>();
    List<List<Long>> ended = new ArrayList<>();
    for (int sequence = 0; sequence < sent.size(); sequence++) {
      CaseBatch batch = sent.get(sequence);
      List<Long> cases = ((ZhangCases) batch.getPayload()).getColours();
      assertThat(batch.getSequence()).isEqualTo(sequence);
      assertThat(batch.getLanes())
          .isEqualTo(sequence == sent.size() - 1 ? Integer.valueOf(2) : null);
      assertThat(cases.stream().mapToLong(n -> n).sum()).isLessThan(Topics.MAX_VALUE_BYTES);
      for (FileSlice slice : batch.getFiles()) {
        List<Long> file =
            open.computeIfAbsent(slice.getName().toString(), name -> new ArrayList<>());
        assertThat(slice.getOffset()).isEqualTo(file.size());
        file.addAll(cases.subList(0, slice.getCases()));
        cases = cases.subList(slice.getCases(), cases.size());
        if (slice.getEnd() != null) {
          assertThat(slice.getEnd().getCases()).isEqualTo(file.size());
          ended.add(file);
        }
      }
    }
    assertThat(ended).isEqualTo(files);
  }

  @Example
  void theErrorsOfManyBadFilesDoNotOutgrowARecord() throws IOException {
    List<CaseBatch> sent = new ArrayList<>();
    BatchCutter<Long> cutter = cutter(sent);
    for (int i = 0; i < 500; i++) {
      cutter.beginFile("미".repeat(200) + i);
      cutter.endFile("로".repeat(9_000));
    }
    cutter.close(1);

    assertThat(sent.stream().mapToInt(batch -> batch.getFiles().size()).sum()).isEqualTo(500);
    for (CaseBatch batch : sent) {
      assertThat(batch.toByteBuffer().remaining()).isLessThan(Topics.MAX_VALUE_BYTES);
    }
  }
}
