@param casestream.pages.cube.CubeDrawing drawing
@param casestream.problems.spiders.Cell cell
@param String name
@param gg.jte.Content mark
<g transform="translate(${drawing.net().place(cell).toString()})">
<%-- On a large cube a cell is a few pixels, so a ring that grows with the cube points it out. --%>
@if(drawing.net().n() > 8)
  <g transform="scale(${drawing.net().n() / 12.0})">
    <circle class=halo r="1"/><text class=halo-name y=-1.9>${name}</text>
  </g>
@endif
@if(drawing.hasFaultAt(cell))
  <g transform="translate(.62 .62) scale(.6)">${mark}</g>
@else
  <g>${mark}</g>
@endif
</g>
