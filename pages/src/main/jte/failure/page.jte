@param casestream.pages.failure.FindingView view
<header>
  <h1>Failing input <small>${view.subject()}</small></h1>
</header>
<p class="verdict wrong"><b>✕ ${view.verdict()}</b> <span>${view.reason()}</span></p>
${view.pictures()}
@template.listings(view.listings())
