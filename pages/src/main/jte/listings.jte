@import casestream.pages.html.Listing
@param java.util.List<Listing> listings
<div class=texts>
@for(Listing listing : listings)
  <section class="listing ${listing.style()}">
    <h3>${listing.heading()}</h3>
  @if(listing.byteOrderMark().isPresent())
    <p class=cut>starts with ${listing.byteOrderMark().get()}</p>
  @endif
  @if(listing.lines().isEmpty())
    <p class=cut>nothing</p>
  @else
    @if(listing.isCutBefore())<p class=cut>earlier lines left out</p>@endif
    <%-- White space shows inside pre, so its only line breaks are those that end a line. --%>
    <pre tabindex=0>@for(Listing.Line line : listing.lines())@if(line.marked())<mark data-line=${line.number()}>${line.text()}
</mark>@else<span data-line=${line.number()}>${line.text()}
</span>@endif@endfor</pre>
    @if(listing.isCutAfter())<p class=cut>later lines left out</p>@endif
  @endif
  </section>
@endfor
</div>
