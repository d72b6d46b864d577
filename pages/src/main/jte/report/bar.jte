@param casestream.pages.report.Bar bar
<td class="bar ${bar.style()}"><svg aria-hidden=true><rect width="${bar.percent()}%" height="100%" rx="2"/></svg></td>
