## Cards and counts

joker = joker
rank-1 = ess
rank-11 = knekt
rank-12 = dam
rank-13 = kung
card-0 = spader { $rank }
card-1 = hjärter { $rank }
card-2 = klöver { $rank }
card-3 = ruter { $rank }
any-rank = { $number ->
    [1] ett ess
    [2] en tvåa
    [3] en trea
    [4] en fyra
    [5] en femma
    [6] en sexa
    [7] en sjua
    [8] en åtta
    [9] en nia
    [10] en tia
   *[other] en { $rank }
}
suit-0 = spader
suit-1 = hjärter
suit-2 = klöver
suit-3 = ruter
card-in-suits = { $rank } i { $suits }
run-with-jokers = { $run }, joker som { $ranks }
many-of-rank = { $number ->
    [1] ess
    [2] tvåor
    [3] treor
    [4] fyror
    [5] femmor
    [6] sexor
    [7] sjuor
    [8] åttor
    [9] nior
    [10] tior
    [11] knektar
    [12] damer
   *[13] kungar
}
list-and = { $others } och { $last }
list-or = { $others } eller { $last }
card-range = { $first } till { $last }
you = Du
cards = { $count } kort
points = { $count } poäng
points-short = { $count } p
computer = Dator { $number }
human = människa
host = värd
forgotten = En tidigare spelare

## Goals and house rules

round-title = Omgång { $number } av { $count }
round-title-short = Omgång { $number } ({ $step } av { $count })
standard = Vanliga regler, sex omgångar
house-rules = Husregler: { $rules }
house-rounds = { $count ->
    [one] Bara omgång { $rounds }
   *[other] Omgång { $rounds }
}
house-jokers = { $count ->
    [0] Inga jokrar
    [one] 1 joker per lek
   *[other] { $count } jokrar per lek
}
house-steals = { $count ->
    [0] Inget tjuvande
    [one] Tjuva högst 1 gång per omgång
   *[other] Tjuva högst { $count } gånger per omgång
}
house-early-lay-off = Bygg vidare innan du lagt ut
house-joker-swap = Byt till dig jokrar ur stegar
steals-unlimited = Tjuva hur ofta som helst
pace-fast = Snabbt: 30 s per tur, 5 s att tjuva
pace-normal = Normalt: 90 s per tur, 10 s att tjuva
pace-relaxed = Lugnt: ingen tidsgräns, 60 s att tjuva
pace-daily = Dygnsvis: 24 timmar per tur, tjuva med önskelistan
pace-alone = Du har ingen tidsgräns så länge du är ensam med datorer.
level-easy = Lätta datorer
level-normal = Medelsvåra datorer
level-hard = Svåra datorer
language-host = Värdens språk
setup-help = Varje val gäller direkt och syns vid bordet.
defaults-help = Nya bord här börjar så här. Värden kan ändra det före given.

## The lobby and the table

lobby-pitch = Samla trissar och stegar, och töm handen. Lägst poäng vinner.
lobby-seats = { $count ->
    [one] 1 av { $most } platser är tagen. Vänta på en vän eller lägg till en dator.
   *[other] { $count } av { $most } platser tagna. Värden delar ut.
}
lobby-kept = ⏳ De här platserna hålls åt förra partiets spelare. Väntan tar slut { $when }, eller när alla har svarat.
lobby-length = Cirka { $count } minuter
lobby-days = Ungefär { $count ->
    [one] 1 dag
   *[other] { $count } dagar
}, om alla planerar och tittar in fyra gånger om dagen
lobby-ended = Bordet är stängt. Öppna ett nytt med `/hollywood start`.
lobby-expired = Ingen delade ut, så bordet har stängts. Öppna ett nytt med `/hollywood start`.
you-left-lobby = Du har lämnat bordet.
are-down = ✅ Har lagt ut: { $names }
last-card = ⚠️ **1 kort kvar!**
seat-idle = borta, datorn spelar
seat-handed = datorn spelar
seat-left = har gått, datorn spelar
pile-upcard = Öppet kort { $card }
pile-dead = Inget öppet kort
pile-empty = Öppna högen är tom
stock = Dolda högen { $count }
turn-of = Nu spelar **{ $name }**.
turn-held = **{ $name }** har spelat. Sista chansen att tjuva!
deadline = Tiden går ut { $when }.
ping = { $mention }, det är din tur.
ping-reminder = { $mention }, det är fortfarande din tur.
ping-round = { $mention }, en ny omgång har delats ut.
ping-expiry = { $mention }, bordet stängs { $when } om ingen spelare trycker på en knapp.
ping-lobby-expiry = { $mention }, bordet stängs { $when } om ingen har delat ut korten.
did-took = { $name } tog { $cards }
did-stole = { $name } tjuvade { $cards }
did-laid-down = { $name } lade ut
did-melded = { $name } lade en ny kombination
did-laid-off = { $name } byggde vidare med { $cards }
did-swapped = { $name } bytte { $cards } mot en joker
did-discarded = { $name } kastade { $cards }
did-undid = { $name } tog tillbaka kort från bordet
did-reshuffled = De kastade korten blandades till en ny dold hög
did-timed-out = { $name } hann inte, så datorn spelade
recap-took = tog { $cards }
recap-stole = tjuvade { $cards }
recap-laid-down = lade ut
recap-melded = lade en ny kombination
recap-laid-off = byggde med { $cards }
recap-swapped = bytte { $cards } mot en joker
recap-discarded = kastade { $cards }
recap-undid = tog tillbaka kort
recap-timed-out = hann inte
recap-missed = **Du** hann inte, så datorn { $deeds }
steals-left = { $count ->
    [0] får inte tjuva mer
    [one] får tjuva 1 gång till
   *[other] får tjuva { $count } gånger till
}
your-steals = { $count ->
    [one] Du får tjuva 1 gång till.
   *[other] Du får tjuva { $count } gånger till.
}
log-pile = Öppna högen, med det senaste sist
log-took = Tog { $cards }
log-stole = Tjuvade { $cards }
log-discarded = Kastade { $cards }
log-nothing = Inget än
game-finished = **Partiet är slut.** Slutställningen står nedan.
game-ended = **Partiet avbröts** utan vinnare.
game-expired = **Partiet stängdes,** eftersom ingen kom tillbaka. Det har ingen vinnare.

## Scores

round-won = **{ $name }** gick ut.
round-blocked = Omgången låste sig, så alla räknar sin hand.
sheet-line = **{ $name }** +{ $points } → **{ $total }**
sheet-left = Hade kvar { $cards }
totals = Totalt · { $totals }
scores-title = { $count ->
    [0] Ställning
    [one] Ställning efter 1 omgång
   *[other] Ställning efter { $count } omgångar
}
scores-none = Ingen omgång är färdigspelad än.
was-away = borta vid slutet
standing-idle = Var borta vid slutet och placeras därför sist.
standing-left = Lämnade partiet och placeras därför sist.
standing-stood-in = Spelade mindre än hälften av platsens turer, vilket inte ger någon vinst eller höjd rating.
standing-late = Hoppade in efter given och får därför ingen rating.
standing-removed-another = Tog bort en spelare ur sitt eget parti, vilket inte ger någon vinst eller höjd rating.
standing-gave = Lämnade sin plats för gott och placeras sist: { $names }
winners = { $count ->
    [one] { $names } vinner!
   *[other] { $names } delar på segern!
}
seat-of = Platsen som { $name } hade
seat-taken-by = Platsen där { $name } sitter
alt-chart = Linjediagram: { $title }.
alt-melds = Korten på bordet.
alt-meld = nummer { $number }, { $cards }
chart-totals = Poäng efter varje omgång
you-went-out = 🎉 Du gick ut i omgång { $number } och fick 0 poäng.
you-were-left = Omgång { $number } kostade dig **{ $count } poäng**.
seat-was-left = Omgång { $number } var slut när du tog över platsen, och kostade den **{ $count } poäng**.
