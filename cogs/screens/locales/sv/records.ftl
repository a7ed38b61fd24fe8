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
average = { $average } per omgång i { $count } vanliga partier
points-total = { $count ->
    [one] { $total } poäng på 1 spelad omgång ({ $average } per omgång)
   *[other] { $total } poäng på alla { $count } spelade omgångar ({ $average } per omgång)
}
unranked = rankas efter { $count } hela vanliga partier
unranked-closed = inte rankad: färre än { $count } hela vanliga partier
unrated = ingen rating: det kräver två personer som är med från första given
sort-wins = Flest vinster
sort-rating = Högst rating
sort-average = Lägst poäng per omgång i vanliga partier
period-all = Genom tiderna
period-month = Den här månaden
period-season = Säsong { $number }
board-people = Partier med andra
board-solo = Ensam mot datorer
against-people = Partier med andra
against-easy = Ensam mot lätta datorer
against-normal = Ensam mot medelsvåra datorer
against-hard = Ensam mot svåra datorer
board-empty = Ingen har någon placering på den här listan.
board-closed = Den här perioden är slut.
board-not-you-people = Spela ett parti med andra från början till slut för att komma med på listan.
board-not-you-solo = Spela klart ett parti ensam mot datorer för att komma med på listan.
board-not-you-average = Det krävs { $count } hela vanliga partier för att komma med på listan.
board-hides-you = En moderator har dolt dig från topplistorna här.
stats-none = Inget färdigspelat parti räknas för spelaren här än.
stats-scope = Genom tiderna, i färdigspelade partier. Poäng, omgångar och tjuvade kort gäller bara omgångar som spelaren själv spelade.
stats-best = Bästa hela vanliga parti: **{ $count } poäng**
stats-rounds-won = Vunna omgångar: **{ $count }** av { $total }
stats-steals = Tjuvade kort: **{ $count }**
stats-rating = Rating: **{ $rating }**
stats-averages = Snittpoäng per omgång
stats-averages-scope = Bara i partier med de vanliga omgångarna, alla sex eller några av dem, och vanliga kortvärden.
stats-round = Omgång { $number }: **{ $average }**
chart-rating = Rating, parti för parti
history-title = Tidigare partier
history-none = Inga partier har spelats här än.
history-finished = färdigspelat
history-ended = avbrutet, ingen vinnare
history-expired = övergivet, ingen vinnare

## Export

export-results-csv = Resultat som CSV, fil { $part }: en rad per plats och parti.
export-results-xlsx = Resultat för Excel, fil { $part }: en rad per plats och parti.
export-nights-csv = Spelkvällar som CSV, fil { $part }: en rad per spelare och parti.
export-nights-xlsx = Spelkvällar för Excel, fil { $part }: en rad per spelare och parti.
refused-export-busy = Boten håller på med en annan export. Försök igen om en stund.
refused-no-workbook = CSV-exporten är komplett, men exporten för Excel kunde inte göras klar. Den som driver boten kan se varför i loggen.

## Seasons

season-confirm = **Vill du starta säsong { $number }?** Topplistan börjar om, och boten meddelar det här, med den gamla säsongens prispall om det finns någon. Tidigare säsonger och listan genom tiderna finns kvar.
season-started = Säsong { $number } har börjat.
season-unannounced = Säsong { $number } har börjat, men boten kunde inte meddela det här. Den gamla säsongen finns under `/hollywood leaderboard`.
season-over = Säsong { $number } är slut
podium-more = Listan fortsätter i topplistan.

## Posting to the channel

button-post = Visa i kanalen
posted = Nu syns det i kanalen.
posted-by = Delad av { $name }
refused-posted-lately = Det är för tätt inpå förra inlägget. Försök igen { $when }.
refused-not-posted = Discord bekräftade inte inlägget. Försök igen om en stund om det inte syns i kanalen.

## Hiding

command-hide = Dölj en spelare från topplistorna, eller visa spelaren igen (moderatorer)
option-hidden = Vem ska döljas? Utelämna för att se vilka som är dolda
button-hidden = Dolda spelare
pick-hide = Dölj en spelare (moderatorer)
pick-unhide = Visa en spelare igen
hidden = En dold spelare
hidden-done = Spelaren är dold.
hidden-undone = Spelaren är inte längre dold.
hidden-about = En dold spelare syns inte på topplistor eller prispallar, och saknar namn i statistik och tidigare partier. Partierna räknas ändå, och namnet finns med i exporten. Meddelanden som redan har skickats ändras inte.
hidden-none = Ingen är dold här.
refused-no-records = Inget finns sparat om den spelaren här.
refused-they-are-hidden = En moderator har dolt den spelarens statistik.
refused-you-are-hidden = En moderator har dolt dig från topplistorna, så du kan inte visa dem eller din statistik i kanalen.
