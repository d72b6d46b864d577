@import casestream.pages.report.FailureCard
@param FailureCard card
<article class=failure>
  <h3>${card.program()} <small>${card.place()}</small></h3>
  <p class="verdict wrong"><b>✕ ${card.verdict()}</b> <span>${card.detail()}</span></p>
  ${card.drawing().picture()}
@if(card.drawing().drawnCase() > 0)
  <p class=note>Drawn: case ${card.drawing().drawnCase()} of this input.</p>
@elseif(card.drawing().omission() == FailureCard.Omission.ILLEGAL_INPUT)
  <p class=note>There is no picture, because the input is not legal.</p>
@elseif(card.drawing().omission() == FailureCard.Omission.PAGE_TOO_LARGE)
  <p class=note>The picture is left out to keep this page small. <code>casestream show</code> draws it.</p>
@endif
  @template.listings(card.listings())
</article>
