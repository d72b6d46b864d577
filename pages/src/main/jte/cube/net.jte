@import casestream.pages.cube.CubeDrawing
@import casestream.pages.cube.PathStrokes
@import casestream.problems.spiders.Cell
@param CubeDrawing drawing
@param String id
<g id="${id}">
  <path class=face d="${drawing.outlines()}"/>
  <pattern id="${id}-hatch" patternUnits=userSpaceOnUse width=.5 height=.5 patternTransform="rotate(45)">
    <path class=hatch-ground d="M0 0h1v1H0z"/>
    <path class=hatch d="M0 0h.12v1H0z"/>
  </pattern>
  <path class=missed fill="url(#${id}-hatch)" d="${drawing.missed()}"/>
  <path class=grid d="${drawing.grid()}"/>
  <g transform="translate(-.92 -.58)">
  @for(Cell cell : drawing.labelledCells())
    <text class=place x=${drawing.net().place(cell).x()} y=${drawing.net().place(cell).y()}>${cell.toString()}</text>
  @endfor
  </g>
@for(PathStrokes.Group strokes : drawing.strokes())
  <g class="${strokes.style()}">
    <path class=arc d="${strokes.arcs()}"/>
    <path class=line d="${strokes.lines()}"/>
    <path class=arrow d="${strokes.arrows()}"/>
  @for(PathStrokes.Letter letter : strokes.letters())
    <text class=letter x=${letter.x()} y=${letter.y()}>${letter.text()}</text>
  @endfor
  </g>
@endfor
@if(drawing.isWrong())
  <path class=illegal d="M${drawing.focus().toString()}L${drawing.fault().toString()}"/>
  <g transform="translate(${drawing.fault().toString()})">
    <circle class=ring r="${drawing.net().n() / 6.0}"/>
    <circle class=fault r=".62"/>
    <path class=cross d="M-.26-.26l.52.52m0-.52l-.52.52"/>
  </g>
@endif
  @template.cube.endpoint(drawing = drawing, cell = drawing.trip().start(), name = "start", mark = @`
    <circle class=start r=".56"/><text class=end-name>S</text>
  `)
  @template.cube.endpoint(drawing = drawing, cell = drawing.trip().end(), name = "end", mark = @`
    <rect class=end x=-.5 y=-.5 width=1 height=1 rx=".12"/><text class=end-name>E</text>
  `)
</g>
