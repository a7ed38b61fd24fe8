## The review

commitment = 🔒 Blandning `{ $code }`
button-review = Analys
button-step-through = Tur för tur
button-try-again = Försök igen
button-another-move = Pröva ett annat drag
button-next-mistake = Nästa misstag ›
button-download = Ladda ner
button-decision = { $number }: { $count } p
pick-round = Omgång
pick-turn = Tur
review-found = { $count ->
    [one] Det enda tydliga misstaget som hittades, bedömt
   *[other] Dina { $count } dyraste beslut, bedömda
} bara utifrån det du kunde se.
review-clean = { $count ->
    [0] Du gjorde inget eget drag i det här partiet, så det finns inget att bedöma.
    [one] **Inget tydligt misstag** hittades i ditt enda drag, bedömt bara utifrån det du kunde se.
   *[other] **Inget tydligt misstag** hittades i dina { $count } drag, bedömda bara utifrån det du kunde se.
}
review-skipped = Analysen av dagens giv öppnar { $when }. Det här är ett tidigare parti.
review-unplayed = Du spelade ingen tur i ditt senaste parti, så det här är ett tidigare.
review-when = Omgång { $number }, tur { $count }
review-seat = Plats { $number }
review-cost = Ett sådant misstag kostar ungefär **{ $count } poäng**.
review-did-draw = Du drog och lät { $cards } ligga.
review-did-take = Du tog { $cards }.
review-did-steal = Du tjuvade { $cards }.
review-did-pass = Du passade och lät { $cards } ligga.
review-did-discard = Du kastade { $cards }.
review-better-draw = Den svåra datorn hade **dragit** och låtit { $cards } ligga.
review-better-take = Den svåra datorn hade **tagit** { $cards }.
review-better-steal = Den svåra datorn hade **tjuvat** { $cards }.
review-better-pass = Den svåra datorn hade **passat** och låtit { $cards } ligga.
review-better-discard = Den svåra datorn hade **kastat** { $cards }.
review-better-lay-down = Den svåra datorn hade först **lagt ut** { $cards }.
review-better-lay-off = Den svåra datorn hade först **byggt vidare** med { $cards }.
review-why-no-lay-down = Då försvinner { $number } poäng från handen.
review-why-no-lay-off = Då försvinner { $number } poäng från handen.
review-why-gave-joker = En joker kan vara vilket kort som helst.
review-why-gave-needed = { $card } behövdes till målet: utan det fattades { $number } kort.
review-why-fed-lay-off = { $name } stod på tur och kunde bygga vidare med { $card }.
review-why-gave-lay-off = { $card } passade på nr { $number }, så du hade kunnat bygga vidare med det senare.
review-why-fed-collector = { $name } hade tagit upp ett kort som passar ihop med { $card }.
review-why-kept-dear = Du var lika nära målet utan { $better }, som kostar { $number } poäng mer att bli sittande med.
review-why-weaker-discard = Utifrån korten som hade synts tycker den att { $card } var bättre att behålla.
review-why-left-helpful = Det kortet hjälpte din hand.
review-why-took-unhelpful = Det kortet förde dig inte närmare, men ett dolt hade kunnat göra det.
review-why-passed-helpful = Det kortet hjälpte så mycket att det var värt ett kort extra.
review-why-stole-unhelpful = Det kortet förde dig inte närmare, och du fick { $number } kort på handen.
review-why-stole-costly = Det kortet hjälpte, men för lite för att vara värt { $number } kort på handen.
review-why-weaker-choice = Utifrån korten som hade synts tycker den att det gav bättre chans.
review-unplayable = Partiets protokoll stämmer inte med blandningen eller reglerna och går inte att analysera. Ladda ner det, så pekar `hollywood verify` ut raden.
record-about =
    Hela partiet som text, med blandningens hemliga nyckel. Vill du kontrollera alla kort, drag och poäng installerar du Hollywood och kör
    `hollywood verify { $file }`
retry-ask-play = **Vad gör du?** Välj ett kort för att kasta det.
retry-ask-pick-up = **Drar du, eller tar du** { $card }?
retry-ask-steal = **Tjuvar du** { $card } och får ett kort extra?
retry-for-practice = Det här är en övning och ändrar inga poäng.
retry-draw = Dra
retry-take = Ta { $card }
retry-steal = Tjuva { $card }
retry-pass = Passa
retry-lay-down = Lägg ut
retry-lay-off = Bygg vidare
retry-then = I partiet
retry-now = Den här gången
review-try-draw = Du drar och låter { $cards } ligga.
review-try-take = Du tar { $cards }.
review-try-steal = Du tjuvar { $cards }.
review-try-pass = Du passar och låter { $cards } ligga.
review-try-discard = Du kastar { $cards }.
review-try-lay-down = Du lägger ut { $cards }.
review-try-lay-off = Du bygger vidare med { $cards }.
retry-best = Så hade den svåra datorn också gjort.
retry-as-good = Det är ungefär lika bra som den svåra datorns drag.
retry-hinted = Det är draget som Tips hade föreslagit.
retry-better = Bättre än i partiet, men inte det bästa.
retry-same = Så gjorde du i partiet också.
retry-no-better = Det är inte bättre än ditt drag i partiet.
retry-worse = Det är sämre än ditt drag i partiet.
retry-early = Så hade den svåra datorn inte börjat.
retry-no-mistake = Det draget räknas inte längre som ett misstag.
refused-goal-not-in-hand = Du kan inte lägga ut målet med de här korten.
turns-round = Omgång { $number }
turns-turn = Tur { $number } av { $count }
turns-deal = Given
turns-first = **{ $name }** börjar.
turns-drew = drog { $cards }
turns-stole = tjuvade { $card } och fick { $extra }
turns-cut-short = Här avbröts partiet.
refused-nothing-to-review = Du har inget parti att analysera än. Analysen öppnar när ett parti är slut.
refused-not-your-game = Bara de som spelade partiet kan se händerna, när det är slut och så länge protokollet sparas.
refused-no-record = Det partiet började innan boten förde protokoll, så bara poängen finns kvar.
refused-no-records-left = Från ditt senaste parti finns bara poängen. Det började innan boten förde protokoll, eller slutade för mer än { $count ->
    [one] 1 dag
   *[other] { $count } dagar
} sedan.
refused-record-lapsed = Det partiet har inget protokoll längre. Protokoll sparas i { $count ->
    [one] 1 dag.
   *[other] { $count } dagar.
}
refused-record-damaged = Partiets protokoll är skadat. Poängen finns kvar.
refused-review-closed = Andra kan fortfarande hålla på med den given. Analysen öppnar { $when }.
refused-reviews-busy = Boten håller på med andra analyser. Försök igen om en stund.
