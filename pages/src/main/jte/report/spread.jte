@import casestream.pages.report.TimeSpread
@import casestream.pipeline.messages.Quantities
@param TimeSpread spread
@param String measured
@param String things
!{var times = spread.statistics();}
@if(times.getCount() > 0)
<section class=card>
  <h2>Running times</h2>
  <p class=note>${measured}: least ${Quantities.time(times.getMin())}, mean ${Quantities.time(Math.round(times.getAverage()))}, most ${Quantities.time(times.getMax())}.</p>
  <table class=spread>
    <tr><th>Time<th class=n>${things}<th></tr>
  @for(TimeSpread.Row row : spread.rows())
    <tr><td>${row.range()}<td class=n>${Quantities.number(row.bar().value())}</td>
      @template.report.bar(row.bar())
    </tr>
  @endfor
  </table>
</section>
@endif
