@import casestream.pages.html.Html
@import casestream.pages.sketch.SketchView
@param SketchView view
<header>
  <h1>Failing input</h1>
</header>
<p class="verdict wrong"><b>✕ ${view.verdict()}</b> <span>${view.reason()}</span></p>
<div class=sketches>
@for(Html picture : view.pictures())
${picture}
@endfor
</div>
@template.listings(view.listings())
