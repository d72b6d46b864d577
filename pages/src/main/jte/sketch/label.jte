@param casestream.pages.sketch.Label label
@param casestream.pages.sketch.Point centre
@for(int line = 0; line < label.lines().size(); line++)
<text transform="translate(${centre.svg()})" y=${label.offsetOf(line)}>${label.lines().get(line)}</text>
@endfor
