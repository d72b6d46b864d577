@import casestream.avro.VerdictCode
@import casestream.pages.report.StandingsView
@import casestream.pipeline.messages.Quantities
@param StandingsView view
@if(!view.tests().isEmpty() || view.leftOutOfGrid() > 0)
<section class=card>
  <h2>Programs by test</h2>
  <div class=scroll tabindex=0>
    <table class=grid-of-tests>
      <tr><td>@for(String test : view.tests())<th scope=col><span>${StandingsView.clip(test)}</span>@endfor</tr>
    @for(StandingsView.Program program : view.programs())
      @if(program.isInGrid())
      !{var cells = program.cells();}
      !{var row = program.standing().row();}
      <tr><th scope=row>${StandingsView.clip(row.program())}@if(program.differs()) <small class=unmet>expected ${StandingsView.clip(row.expected())}</small>@endif</th>
      @for(String test : view.tests())
        !{var cell = cells.get(test);}
        @if(cell == null)
        <td></td>
        @elseif(cell.result().verdict() == VerdictCode.AC)
        <td class=right><b>AC</b><small>${Quantities.time(cell.result().cpuMicros())}</small></td>
        @else
        <td class=wrong><a href="#${cell.target()}" title="${StandingsView.clip(cell.result().detail())}"><b>${cell.result().verdict()}</b><small>${Quantities.time(cell.result().cpuMicros())}</small></a></td>
        @endif
      @endfor
      </tr>
      @endif
    @endfor
    </table>
  </div>
  @if(view.leftOutOfGrid() > 0)
  <p class=note>To keep this page small, the grid leaves out the last ${Quantities.count(view.leftOutOfGrid(), "program")}.</p>
  @endif
</section>
@endif
