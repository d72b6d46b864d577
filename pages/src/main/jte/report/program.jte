@import casestream.pages.report.StandingsView
@import casestream.pipeline.messages.Quantities
@param casestream.pages.report.ProgramCards.Card card
!{var program = card.program();}
!{var row = program.standing().row();}
!{var others = program.otherFailures();}
<article class=failure id="${program.id()}">
  <h3>${StandingsView.clip(row.program())}@if(program.standing().firstFailure().isPresent()) <small>${StandingsView.clip(row.firstFailingTest())}</small>@endif</h3>
  <p class="verdict ${program.verdictStyle()}"><b>@if(program.verdictStyle().equals("wrong"))✕ @endif${row.verdict()}</b> <span>${card.reason()}</span>
  @if(program.standing().entry().expected().isPresent())
    <small>· expected ${StandingsView.clip(row.expected())}</small>
  @endif
  </p>
@if(!program.standing().assessment().reason().isEmpty())
  <p class=unmet>${program.standing().assessment().reason()}</p>
@endif
@if(!card.listings().isEmpty())
  @template.listings(card.listings())
@elseif(program.standing().firstFailure().isPresent() || program.standing().results().isEmpty())
  <p class=note>The texts are left out to keep this page small.</p>
@endif
@if(!others.isEmpty())
  <section class=card>
    <h3>Its other failing tests</h3>
    <dl class=faults>
    @for(int i = 0; i < others.size(); i++)
      <div id="${program.idOf(i)}"><dt>${StandingsView.clip(others.get(i).test())}<dd>${others.get(i).verdict()}: ${StandingsView.clip(others.get(i).detail())}</dd></div>
    @endfor
    </dl>
    @if(program.unlistedFailures() > 0)
    <p class=note>It also fails ${Quantities.count(program.unlistedFailures(), "later test")}.</p>
    @endif
  </section>
@endif
  <p class=note><a href="#standings">Back to the standings</a></p>
</article>
