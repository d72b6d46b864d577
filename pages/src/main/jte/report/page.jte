@import casestream.pages.report.FailureCard
@param casestream.pages.report.RunView run
<header>
  <h1>Run ${run.id()} <small>${run.state().toString()}</small></h1>
  <p>${run.summary()}</p>
</header>
@template.report.grid(run.grid())
@template.report.figures(run.figures())
@if(run.cards().isEmpty())
  @template.report.faults("Failures", run.failures())
@else
<h2>Kept failures <small>${run.cardsAreFindings() ? "as saved, shrunk where possible" : "the smallest of each verdict"}</small></h2>
  @for(FailureCard card : run.cards())
    @template.report.failure(card)
  @endfor
@endif
