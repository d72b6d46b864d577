@import casestream.pages.maze.MazeFigure
@import casestream.pipeline.messages.Quantities
@param MazeFigure maze
<figure class="picture maze" id="${maze.id()}" data-size=${maze.size()} data-frames="${maze.frames()}">
  <div class=stage>
    <div class=controls>
      <button data-go=first aria-label="Start">«</button>
      <button data-go=back aria-label="Back">‹</button>
      <input type=range min=0 value=0 autocomplete=off aria-label="Moment of the game">
      <button data-go=on aria-label="Forward">›</button>
      <button data-go=last aria-label="End">»</button>
    </div>
    <div class=viewport><svg class=board role=img aria-label="The maze"></svg></div>
    <noscript>The maze is drawn by a script.</noscript>
  </div>
  <figcaption>
    <h3 data-shows=moment aria-live=polite></h3>
    <dl>
      <dt>Steps<dd data-shows=steps></dd>
      <dt>Exit<dd data-shows=exit></dd>
      <dt>Square<dd data-shows=square></dd>
      <dt>Runners<dd data-shows=runners></dd>
    </dl>
    <table class=ending>
      <tr><th>After ${Quantities.count(maze.seconds(), "second")}<th class=n>Expected@if(maze.given())<th class=n>Actual@endif</tr>
    @for(MazeFigure.AnswerPart part : maze.answer())
      <tr><td>${part.name()}<td class=n>${part.expected()}</td>
      @if(maze.given() && part.actual() == part.expected())
        <td class=n>${part.actualText()}</td>
      @elseif(maze.given())
        <td class="n differs">✕ ${part.actualText()}</td>
      @endif
      </tr>
    @endfor
    </table>
  @if(maze.keptSeconds() != maze.seconds())
    <p class=note>To keep this page small, the states after second ${Quantities.number(maze.keptSeconds())} are left out,
      except the last. <code>casestream solve --trace</code> prints them all.</p>
  @endif
    <ul class=legend>
      <li><i class=is-wall>7</i>wall and its strength</li>
      <li><i class=is-runner>R</i>runner, or how many share a cell</li>
      <li><i class=is-exit>E</i>exit</li>
      <li><i class=is-square></i>square about to turn clockwise</li>
      <li><i class=is-turned></i>square just turned</li>
    </ul>
    <p class=note>The keys ← and → step through the game.</p>
  </figcaption>
</figure>
