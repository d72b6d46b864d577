@import casestream.pages.html.Html
@import casestream.pages.report.FailureCard
@param casestream.pages.report.RunView run
<header>
  <h1>Run ${run.id()} <small>${run.state().toString()}</small></h1>
  <p>${run.summary()}</p>
</header>
@if(run.standings().isPresent())
  @template.report.standings(run.standings().get())
  @template.report.grid(run.standings().get())
  @template.report.worth(run.standings().get().worth())
@endif
@if(!run.programCards().isEmpty())
<h2>Programs that did not pass</h2>
  @for(Html card : run.programCards())
    ${card}
  @endfor
@endif
@template.report.figures(run.figures())
@if(run.cards().isEmpty())
  @template.report.faults("Failures", run.failures())
@else
<h2>Kept failures <small>${run.cardsAreFindings() ? "as saved, shrunk where possible" : "the smallest of each verdict"}</small></h2>
  @for(FailureCard card : run.cards())
    @template.report.failure(card)
  @endfor
@endif
