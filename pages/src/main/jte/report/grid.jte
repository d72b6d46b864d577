@import casestream.avro.VerdictCode
@import casestream.pages.report.GridTable
@import casestream.pipeline.messages.Quantities
@param GridTable grid
!{var tests = grid.tests();}
@if(!tests.isEmpty())
<section class=card>
  <h2>Programs by test</h2>
  <div class=scroll tabindex=0>
    <table class=standings>
      <tr><td>@for(String test : tests)<th scope=col><span>${GridTable.clip(test)}</span>@endfor</tr>
    @for(String program : grid.programs())
      !{var row = grid.row(program);}
      <tr><th scope=row>${GridTable.clip(program)}</th>
      @for(String test : tests)
        !{var result = row.get(test);}
        @if(result == null)
        <td></td>
        @else
        <td class="${result.verdict() == VerdictCode.AC ? "right" : "wrong"}" title="${GridTable.clip(result.detail())}"><b>${result.verdict()}</b><small>${Quantities.time(result.cpuMicros())}</small></td>
        @endif
      @endfor
      </tr>
    @endfor
    </table>
  </div>
  @if(grid.cutAfter().isPresent())
  <p class=note>Verdicts after the first ${Quantities.number(grid.cutAfter().getAsLong())} are left out.</p>
  @endif
</section>
@endif
