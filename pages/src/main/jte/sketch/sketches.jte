@import casestream.pages.html.Html
@param java.util.List<Html> pictures
<div class=sketches>
@for(Html picture : pictures)
${picture}
@endfor
</div>
