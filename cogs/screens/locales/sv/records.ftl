## Leaderboards and history

games = { $count ->
    [one] 1 parti
   *[other] { $count } partier
}
wins = { $count ->
    [one] 1 vinst
   *[other] { $count } vinster
}
rating = rating { $rating }
average = { $average } per omgång
points-total = { $count } poäng totalt
unranked = rankas efter { $count } vanliga partier
sort-wins = Flest vinster
sort-rating = Högst rating
sort-average = Lägst poäng per omgång
period-all = Genom tiderna
period-month = Den här månaden
period-season = Säsong { $number }
board-people = Partier med andra
board-solo = Ensam mot datorer
board-empty = Inga färdigspelade partier här än. Starta ett med `/hollywood start`.
board-empty-average = Ingen har spelat klart tre vanliga partier på sex omgångar här än.
board-not-you = Spela klart ett parti för att komma med på listan.
stats-none = Inga färdigspelade partier på den här servern än.
stats-best = Bästa parti på sex omgångar: **{ $count } poäng**
stats-rounds-won = Vunna omgångar: **{ $count }**
stats-steals = Tjuvade kort: **{ $count }**
stats-rating = Rating: **{ $rating }**
stats-averages = Snittpoäng per omgång
stats-round = Omgång { $number }: **{ $average }**
chart-rating = Rating, parti för parti
history-title = Tidigare partier
history-none = Inga partier har spelats på den här servern än.
history-finished = färdigspelat
history-ended = avbrutet, ingen vinnare
history-expired = övergivet, ingen vinnare
export-ready = Resultat, fil { $part }: en rad per plats och parti.
season-confirm = **Vill du starta säsong { $number }?** Topplistan börjar om. Tidigare säsonger och listan genom tiderna finns kvar.
season-started = Säsong { $number } har börjat.
