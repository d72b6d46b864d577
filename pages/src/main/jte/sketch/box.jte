@param casestream.pages.sketch.Box box
@param int radius
<rect transform="translate(${box.corner().svg()})" width=${Math.round(box.width())} height=${Math.round(box.height())} rx="${radius}"/>
