@import casestream.pages.sketch.GridFigure
@param GridFigure grid
<section class="card sketch">
  <h3>${grid.title()} <small>${grid.summary()}</small></h3>
  <div class=scroll>
    <table class=cells>
      <tr><td class=corner></td>@for(int column = 1; column <= grid.columns(); column++)<th scope=col>${column}</th>@endfor</tr>
    @for(int row = 1; row <= grid.rows().size(); row++)
      <tr><th scope=row>${row}</th>@for(String cell : grid.rows().get(row - 1))<td class=${grid.shadeOf(cell)}>${cell}</td>@endfor</tr>
    @endfor
    </table>
  </div>
</section>
