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
review-covered = Försök hitta ett bättre drag, eller tryck på det grå fältet för att se svaret.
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
review-threat = { $name } hade bara { $count } kort kvar.
review-table-melds = { $count ->
   *[other] nr { $numbers }
}
review-own-meld = dina { $cards }
review-difference = Skillnaden: { $cards }.
review-as-good = { $count ->
    [0] Inget osett kort hade gjort samma nytta.
   *[other] Bara { $count } av de { $total } osedda korten hade gjort samma nytta.
}
review-as-good-for-free = { $count } av de { $total } osedda korten hade också hjälpt.
review-why-goes-out = Du hade kunnat gå ut den turen.
review-why-no-lay-down = Då försvinner { $points } poäng från handen.
review-why-no-lay-off = Det fanns plats på { $where }, och då försvinner { $points } poäng från handen.
review-why-joker = En joker kan vara vilket kort som helst, så inget kort är lättare att få användning för.
review-why-gave-needed = { $count ->
    [0] Med { $card } hade du målets alla kombinationer, men inte utan det.
   *[other] { $card } behövdes till målet: utan det fattades { $number } kort i stället för { $count }.
}
review-why-meets-goal = Med { $card } hade du nått målet.
review-why-nearer = Med { $card } hade { $count ->
    [0] du haft målets alla kombinationer.
   *[other] det fattats { $count } kort i stället för { $number }.
}
review-why-more-help = Med { $card } hade { $count ->
    [one] 1 osett kort
   *[other] { $count } osedda kort
} fört dig närmare målet, utan det { $number ->
    [0] inget.
   *[other] bara { $number }.
}
review-why-better-trade = Med { $card } i stället för { $better } hade { $count ->
    [one] 1 osett kort
   *[other] { $count } osedda kort
} fört dig närmare målet, mot { $number } annars.
review-why-dead-wait = { $better } väntade på { $either }, men inget sådant fanns kvar att dra. Till { $card } fanns { $count ->
    [one] 1 osett kort.
   *[other] { $count } osedda kort.
}
review-why-partners = { $card } passade ihop med { $cards } på din hand, och { $count ->
    [one] 1 osett kort
   *[other] { $count } osedda kort
} kunde bygga på det.
review-fewer-partners = Till { $better } fanns { $number ->
    [0] inget.
   *[other] bara { $number }.
}
review-why-lengthens = { $card } passade på { $where }, och i den här omgången måste alla kort få plats.
review-why-makes-meld = { $card } bildade en ny kombination med dina { $cards }.
review-why-fits = { $card } passade på { $where }, så det hade gått att bli av med.
review-why-fits-after = Du hade { $cards }, och efter det hade { $card } passat på { $where }.
review-why-nearly-fits = { $card } var ett kort från att passa på { $where }. Bara { $cards } fattades, och { $count ->
    [one] 1 var ännu osett.
   *[other] { $count } var ännu osedda.
}
review-why-frees-joker = { $card } kunde bytas mot jokern i { $where }.
review-why-opens = { $card } passade på { $where }, och sedan hade du kunnat bygga vidare med { $cards } också.
review-why-may-fit = { $name } hade tagit upp { $cards }, så snart kunde det finnas en kombination där { $card } passar.
review-why-fed-lay-off = { $name } stod på tur med { $count } kort kvar, och kunde bygga vidare med { $card } på { $where }.
review-why-fed-collector = { $name } hade tagit upp { $cards } och ville därför troligen ha { $card }.
review-why-dear-in-danger = Det var dags att kasta dyra kort: { $better } kostar { $points } poäng och { $card } bara { $number }.
review-why-dear-slim = Av { $total } osedda kort hade { $helping } hjälpt dig, så poängen gick först: { $better } kostar { $points } och { $card } bara { $number }.
review-why-dear-spare = Du var lika nära målet utan { $better }. Det kostar { $points } poäng att bli sittande med, och { $card } bara { $number }.
review-why-dear-stuck = { $better } passade ingenstans. Det kostar { $points } poäng att bli sittande med, och { $card } bara { $number }.
review-why-dear-far = Det fattades ändå { $count } kort till målet, så poängen vägde tyngre: { $better } kostar { $points } och { $card } bara { $number }.
review-why-cheap = { $card } kostar bara { $points } poäng att bli sittande med, och ett osett kort ungefär { $number }.
review-why-took-no-nearer = { $card } förde dig inte närmare målet. Av de { $total } osedda korten hade { $count } gjort det.
review-why-took-no-fit = { $card } passade ingenstans. Av de { $total } osedda korten passade { $count }.
review-why-took-dear = { $card } kostar { $points } poäng att bli sittande med, och ett osett kort bara ungefär { $number }.
review-why-stole-no-nearer = { $card } förde dig inte närmare målet, och med extrakortet fick du ungefär { $points } poäng till på handen.
review-why-stole-no-fit = { $card } passade ingenstans, och med extrakortet fick du ungefär { $points } poäng till på handen.
review-why-stole-far = Även med { $card } fattades { $count } kort, och med extrakortet fick du ungefär { $points } poäng till på handen.
review-why-stole-one-fit = Du kunde bygga vidare med { $card }, men blev inte av med något annat och fick ett extrakort. Av de { $total } osedda korten passade { $count }.
review-why-stole-to-place = I den här omgången måste alla kort få plats i en kombination, och när du tjuvade blev de { $count } i stället för { $number }.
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
retry-why-now = Om det här försöket: { $reason }
retry-best = Så hade den svåra datorn också gjort.
retry-as-good = Det är ungefär lika bra som den svåra datorns drag.
retry-hinted = Det är draget som Tips hade föreslagit.
retry-like-hint = Det är ungefär lika bra som draget som Tips hade föreslagit.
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
