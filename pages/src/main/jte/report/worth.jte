@import casestream.pages.html.Html
@import casestream.pages.report.StandingsView
@import casestream.pipeline.messages.Quantities
@import casestream.pipeline.standings.TestWorth
@param casestream.pages.report.WorthView view
@if(view.catchesAny() || view.unreachedBounds().isPresent())
  <section class=card id=worth>
    <h2>What the tests are worth</h2>
    @if(!view.sole().isEmpty())
      <div class=scroll tabindex=0>
        <table class=worth>
          <tr><th scope=col>Test<th scope=col>Caught by no other test of this run<th scope=col class=n>Catches in all</tr>
          @for(TestWorth test : view.sole())
            <tr>
              <td class=name>${StandingsView.clip(test.test())}</td>
              <td class=name>${Html.clip(String.join(", ", test.onlyCatches()), 1000)}</td>
              <td class=n>${test.catches().size()}</td>
            </tr>
          @endfor
        </table>
      </div>
    @endif
    @if(view.catchesAny())
      <p class=note>Tests that catch only programs which others catch too: ${Quantities.number(view.shared())}. Tests that catch no program: ${Quantities.number(view.idle())}.</p>
    @endif
    @if(view.unreachedBounds().isPresent())
      @if(view.unreachedBounds().get().isEmpty())
        <p>Every bound of the spec is reached by some test.</p>
      @else
        <p>No test reaches:</p>
        <ul>
          @for(String bound : view.unreachedBounds().get())
            <li>${Html.clip(bound, 400)}</li>
          @endfor
        </ul>
      @endif
    @endif
  </section>
@endif
