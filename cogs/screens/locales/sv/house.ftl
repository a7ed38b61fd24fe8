## Goals

goal-sets = { $count ->
    [1] en triss
    [2] två trissar
    [3] tre trissar
   *[4] fyra trissar
}
goal-runs = { $count ->
    [1] en stege
    [2] två stegar
   *[3] tre stegar
} på { $size }
goal-length = { $count ->
    [3] tre
    [4] fyra
    [5] fem
    [6] sex
   *[7] sju
}
goal-suits = i olika färger
goal-whole = allt på en gång
brief-sets = { $count ->
    [one] 1 triss
   *[other] { $count } trissar
}
brief-runs = { $count ->
    [one] 1 stege
   *[other] { $count } stegar
} på { $size }
brief-whole = hela handen

## A family's own rules

house-own-rounds = { $count ->
    [one] En omgång
   *[other] { $count } omgångar
}: { $rounds }
house-further-melds = Nya kombinationer när du lagt ut
house-face-value = 2 till 10 ger sin valör i poäng
house-no-hints = Inga tips
pick-preset = Egna omgångar
preset-standard = Sex omgångar (vanligt)
preset-seven = Sju omgångar
preset-last = Dina senaste husregler
last-rules-offer = **Vill du spela med dina senaste husregler?**
last-rules-used = Bordet har dina senaste husregler.
button-use-last = Använd dem
button-own-rounds = Ändra omgångarna
button-paste-code = Klistra in en kod
rules-code = En värd som klistrar in den här koden får samma regler:
field-code = Regelkod
code-used = ✅ Bordet fick sina regler från koden.
own-rounds-title = Omgångarna
own-rounds-help = Tryck på ✏️ för att ändra en omgång.
round-saved = ✅ Omgång { $number } är sparad.
round-removed = Borttagen: { $goal }
button-done = Klar
round-left-out = hoppas över
round-form = Omgång { $number }
button-add-round = Lägg till en omgång
button-fix-round = Rätta omgång { $number }
pick-remove-round = Ta bort en omgång…
pick-move-round = Flytta en omgång…
pick-place = Flytta omgång { $number } till…
place-before = Före omgång { $number }
place-after = Efter omgång { $number }
place-same = Stanna som omgång { $number }
rules-restored = ↩️ Reglerna är som förut.
field-sets = Trissar
field-runs = Stegar
field-length = Stegarnas längd, om de är med
field-dealt = Kort i given
field-whole = Att lägga ut
choice-sets = { $count ->
    [0] Inga trissar
    [one] 1 triss
   *[other] { $count } trissar
}
choice-runs = { $count ->
    [0] Inga stegar
    [one] 1 stege
   *[other] { $count } stegar
}
choice-length = { $count } kort i följd
choice-dealt = { $count } kort var
choice-whole = { $count ->
    [0] Målet först, resten sedan
   *[1] Hela handen på en gång
}
refused-too-big = Det målet kräver { $size } kort, och det är för många: man har { $count } från given och ett draget. Omgången är inte sparad. Ge fler kort eller kräv mindre.
refused-beyond-reach = Omgång { $number } skulle inte gå att klara: med { $decks } lekar rymmer en triss högst { $most } kort, och hela handen är minst { $dealt }. Inget är ändrat. Omgången behöver en giv på högst { $most } kort, eller en triss eller stege till.
refused-deal-beyond-reach = Omgång { $number } går inte att klara: med { $decks } lekar rymmer en triss högst { $most } kort, och hela handen är minst { $dealt }. Värden kan ändra omgången under Husregler.
round-mended = I omgång { $number } får ni { $most } kort i stället för { $dealt } vid det här bordet: med { $decks } lekar rymmer en triss inte en större hand.
refused-no-meld = En omgång måste ha minst en triss eller stege. Omgången är inte sparad.
refused-not-a-code = Det där är ingen regelkod. De börjar med H1-, och en värd hittar sin under Husregler.
refused-mistyped-code = Koden är felskriven eller avklippt. Kopiera hela och försök igen.
refused-several-codes = Texten innehåller mer än en regelkod. Klistra bara in den du vill använda.
refused-changed-since = Reglerna har ändrats igen sedan dess, så inget ångrades.
refused-form-late = Det tog för lång tid för Discord. Tryck en gång till.
refused-hints-off = Vid det här bordet spelar vi utan tips.

## In play

button-new-meld = Ny: { $cards }
pick-new-meld = Lägg en ny kombination…
prompt-new-meld = 👉 **Lägg en ny kombination** eller kasta ett kort.
group-others = Övriga
hint-new-meld = **Lägg** { $cards } som en ny kombination, så blir du av med { $count } poäng.
hint-take-melds = **Ta** { $cards }: det kan ingå i en ny kombination.
hint-steal-melds = **Tjuva** { $cards }: det kan ingå i en ny kombination, och det är värt det extra kortet.
