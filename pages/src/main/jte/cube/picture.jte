@import casestream.pages.cube.CubeDrawing
@import casestream.pages.cube.CubeFigure
@import casestream.pages.cube.CubeNet
@import casestream.pipeline.messages.Quantities
@param CubeFigure cube
!{CubeDrawing drawing = cube.drawing();}
<figure class="picture cube" data-n=${drawing.net().n()} data-faces="${cube.faces()}">
  <div class=stage>
    <div class=controls>
      <button data-zoom=0.5 aria-label="Zoom out">−</button>
      <button data-zoom=2 aria-label="Zoom in">+</button>
      <output></output>
    </div>
    <div class=viewport tabindex=0>
      <svg class=net viewBox="${cube.viewBox()}" role=img aria-label="The unfolded cube with the path">
        @template.cube.net(drawing, cube.id())
      </svg>
    </div>
  </div>
  <figcaption>
    <h3>${cube.given() ? "The output's path" : "A right path"}</h3>
    <dl>
      <dt>Cube<dd>n = ${drawing.net().n()}, ${Quantities.number(drawing.net().cells())} cells</dd>
      <dt>Start<dd>${drawing.trip().start().toString()}</dd>
      <dt>End<dd>${drawing.trip().end().toString()}</dd>
    @if(drawing.isWrong())
      <dt>First fault<dd class=first-fault>${cube.firstFault()}</dd>
      <dt>Missed cells<dd class=missed-count>${Quantities.number(cube.missedCells())}</dd>
    @endif
    </dl>
  @if(!cube.closeUps().isEmpty())
    <div class=close-ups>
    @for(String viewBox : cube.closeUps())
      <svg class=close-up viewBox="${viewBox}" role=img aria-label="Close-up of the first fault"><use href="#${cube.id()}"/></svg>
    @endfor
    </div>
  @endif
    <ul class=legend>
      <li><i class=is-path></i>path, from S to E</li>
      <li><i class=is-arc></i>move over a cut edge</li>
      <li><i class=is-letter>a</i>goes on at the same letter</li>
    @if(drawing.isWrong())
      <li><i class=is-fault>✕</i>first illegal step</li>
      <li><i class=is-after></i>the path after it</li>
      <li><i class=is-missed></i>missed cell</li>
    @endif
    </ul>
    <svg class=key viewBox="-1 -1 202 92" role=img aria-label=Faces>
    @for(CubeNet.Face face : CubeNet.FACES)
      <g transform="translate(${50 * face.column()} ${30 * face.row()})">
        <rect width=50 height="30"/><text x=25 y=15>${drawing.net().name(face)}</text>
      </g>
    @endfor
    </svg>
  </figcaption>
</figure>
