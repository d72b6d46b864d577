@import casestream.pages.sketch.Arrowhead
@import casestream.pages.sketch.Box
@import casestream.pages.sketch.Drawing
@import casestream.pages.sketch.Route
@import casestream.pages.sketch.Vertex
@param Drawing drawing
!{Box frame = drawing.frame();}
<div class=scroll><div class=component>
  <%-- The policy forbids style attributes, so an empty image sets the least width. --%>
  <svg width=${drawing.leastWidth()} height=0 aria-hidden=true></svg>
  <svg class=drawing width=${Math.round(frame.width())} viewBox="${frame.corner().svg()} ${Math.round(frame.width())} ${Math.round(frame.height())}" role=img aria-label="The component of vertex ${drawing.vertices().get(0).number()}">
  @for(Route route : drawing.routes())
    <path class=edge d="${route.svg()}"/>
  @endfor
  @for(Drawing.EdgeLabel label : drawing.labels())
    <g class=edge-label>
      @template.sketch.box(label.box(), 4)
      @template.sketch.label(label.label(), label.centre())
    </g>
  @endfor
  @for(Arrowhead head : drawing.arrowheads())
    <path class=arrowhead d="${head.svg()}"/>
  @endfor
  @for(Vertex vertex : drawing.vertices())
    <g class=vertex>
      @template.sketch.box(vertex.box(), Vertex.RADIUS)
      <text class=vertex-number transform="translate(${vertex.numberPlace().svg()})">${vertex.number()}</text>
      @template.sketch.label(vertex.label(), vertex.labelPlace())
    </g>
  @endfor
  </svg>
</div></div>
