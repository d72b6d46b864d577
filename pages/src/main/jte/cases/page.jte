@import casestream.pages.cases.CaseView
@param CaseView view
<header>
  <h1>${view.problem()} <small>${view.position()}</small></h1>
  <p>${view.files()}</p>
</header>
!{CaseView.Judgement judgement = view.judgement();}
@if(judgement != null)
<p class="verdict ${judgement.right() ? "right" : "wrong"}">
  <b>${judgement.right() ? "✓ AC" : "✕ WA"}</b>
  <span>${judgement.reason()}</span>
  <small>${judgement.context()}</small>
</p>
@endif
${view.picture()}
@template.listings(view.listings())
