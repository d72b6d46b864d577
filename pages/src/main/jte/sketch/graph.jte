@import casestream.pages.sketch.Drawing
@import casestream.pages.sketch.GraphFigure
@param GraphFigure graph
<section class="card sketch">
  <h3>${graph.title()} <small>${graph.summary()}</small></h3>
  <div class=components>
  @for(Drawing drawing : graph.components())
    @template.sketch.component(drawing)
  @endfor
  </div>
</section>
