@import casestream.pages.report.Bar
@import casestream.pages.report.RunFigures
@import casestream.pipeline.messages.Quantities
@param RunFigures figures
@if(figures.workers().isEmpty())
<p class=card>No batch has a result yet.</p>
@else
<div class=cards>
  <section class=card>
    <h2>Cases</h2>
    <table class=counts>
      <tr><th>Of<th>Result<th class=n>Cases<th></tr>
    @for(RunFigures.Count count : figures.counts())
      <tr><td class=name>${count.subject()}</td>
        <td><b class="tag ${count.bar().style()}">${count.result()}</b><td class=n>${Quantities.number(count.bar().value())}</td>
        @template.report.bar(count.bar())
      </tr>
    @endfor
    </table>
  </section>
  @template.report.spread(figures.processTimes(), "CPU time of each process", "Processes")
  @template.report.spread(figures.batchTimes(), "Wall time of each batch", "Batches")
  <section class="card wide">
    <h2>Workers</h2>
    <table class=workers>
      <tr><th>Worker<th class=n>Batches<th class=n>Cases<th class=n>Busy<th class=bar></tr>
    @for(var worker : figures.workers().entrySet())
      !{RunFigures.Work work = worker.getValue();}
      <tr><td class=name>${worker.getKey()}</td>
        <td class=n>${Quantities.number(work.batches())}</td>
        <td class=n>${Quantities.number(work.cases())}</td>
        <td class=n>${Quantities.time(work.micros())}</td>
        @template.report.bar(new Bar(work.micros(), figures.busyMicros(), ""))
      </tr>
    @endfor
    </table>
  </section>
</div>
@template.report.faults("Bad files", figures.badFiles())
@template.report.faults("Unsolved batches", figures.unsolved())
@endif
