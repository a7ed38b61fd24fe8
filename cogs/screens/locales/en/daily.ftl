## The daily deal

daily-title = Daily deal
daily-about = One round, with the same cards and the same three computers for everyone. You get **one try and no hints**, and the fewest points wins. The next deal comes { $when }.
daily-par = Par is { $count } points: what the hard computer scored from your seat.
daily-par-short = par { $count }
daily-out = { $count ->
    [one] out in 1 turn
   *[other] out in { $count } turns
}
daily-scored = You scored **{ $count } points**.
daily-streak = { $count ->
    [one] 1 day
   *[other] { $count } days in a row
}
daily-keep-streak = { $count ->
    [one] You finished the last one. Finish this one to make it a streak.
   *[other] Finish it to keep your streak of { $count } days.
}
daily-everywhere = Place { $number } of the { $count } who have finished it anywhere.
daily-board = The board here
daily-board-empty = No results here.
daily-running = You have begun this deal. It closes { $when }.
daily-no-score = You did not finish this deal, so it has no score.
daily-missed = You did not play this deal.
daily-review-opens = The deal's cards and review open { $when }, when nobody can still be playing it.
# It has no tense, since a try can end after midnight.
daily-next = Next deal: { $when }.
daily-newer = A newer deal is out.
daily-earlier = Earlier deals, reviews
daily-not-played = you did not play
daily-not-finished = you did not finish
daily-give-up = Give up this deal? You get no score and no second try, and any streak ends.
button-daily-play = Play
button-daily-board = Board and streak
button-day-before = ‹ The day before
button-today = Today ›
button-give-up = Give up
refused-daily-tried = You have had your one try at this deal.
refused-daily-over = This daily deal has closed. `/hollywood daily` has the new one.
refused-daily-ended = That day's deal can no longer be begun. `/hollywood daily` has the new one.
refused-daily-gone = That daily deal's result is not kept.
refused-daily-elsewhere = You have begun a daily deal somewhere else. Type `/hollywood daily` there to go on.
refused-not-in-daily = That cannot be done in the daily deal.
