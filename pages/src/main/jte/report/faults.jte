@import casestream.pages.report.FaultList
@import casestream.pipeline.messages.Quantities
@param String heading
@param FaultList faults
@if(faults.count() > 0)
<section class=card>
  <h2>${heading} <small>@if(faults.count() > faults.rows().size())the first ${faults.rows().size()} of @endif${Quantities.number(faults.count())}</small></h2>
  <dl class=faults>
  @for(FaultList.Row row : faults.rows())
    <dt>${row.subject()}<dd>${row.fault()}</dd>
  @endfor
  </dl>
</section>
@endif
