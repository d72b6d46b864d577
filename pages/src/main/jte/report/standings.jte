@import casestream.pages.report.StandingsView
@param StandingsView view
!{var headings = view.scoreHeadings();}
<section class=card id=standings>
  <h2>Standings</h2>
  <p class="note limits">${view.summary()}</p>
  <div class=scroll tabindex=0>
  <table class=standings>
    <tr><th scope=col>Program<th scope=col>Verdict@for(String heading : headings)<th scope=col class=n>${StandingsView.clip(heading)}@endfor<th scope=col>Expected<th scope=col>First failing test<th scope=col class=n>Time</tr>
  @for(StandingsView.Program program : view.programs())
    @if(!program.standing().entry().onlyForTiming())
    !{var row = program.standing().row();}
    <tr>
      <td class=name>${StandingsView.clip(row.program())}</td>
      @if(program.hasCard())
      <td><a class="tag ${program.verdictStyle()}" href="#${program.id()}">${row.verdict()}</a></td>
      @else
      <td><b class="tag ${program.verdictStyle()}">${row.verdict()}</b></td>
      @endif
      !{var points = view.scoreCells(program);}
      @for(int i = 0; i < points.size(); i++)
      <td class=n data-label="${StandingsView.clip(headings.get(i))}">${points.get(i)}</td>
      @endfor
      <td class="${program.differs() ? "unmet" : ""}" data-label=expected>${StandingsView.clip(row.expected())}</td>
      <td class=name data-label="first fails">${StandingsView.clip(row.firstFailingTest())}</td>
      <td class=n data-label=time>${row.time()}</td>
    </tr>
    @endif
  @endfor
  </table>
  </div>
  @if(view.lacksRoster())
  <p class=note>An older release stored this run, without the expected verdicts and the programs that were not built.</p>
  @endif
</section>
