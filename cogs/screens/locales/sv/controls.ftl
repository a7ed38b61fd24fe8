## Buttons

button-join = Gå med
button-leave = Lämna
button-deal = Dela ut
button-add = Lägg till dator
button-remove = Ta bort en
button-short = Kort parti
button-full = Helt parti
button-house-rules = Husregler
button-how = Så spelar du
button-hand = Min hand
button-play-turn = Spela min tur
button-come-back = Gå med igen
button-draw = Dra
button-take = Ta { $card }
button-steal = Tjuva
button-pass = Passa
button-lay-down = Lägg ut
button-lay-down-and-off = Lägg ut + bygg med { $cards }
button-choose = Välj kort
button-lay-off = Bygg med { $card } på nr { $meld }
button-lay-off-all = { $count ->
    [2] Bygg med båda korten: { $cards }
   *[other] Bygg med alla { $count } korten: { $cards }
}
button-swap = Byt { $card } mot jokern i { $meld }
button-undo = Ångra
button-discard-anyway = Kasta { $card } ändå
button-meld-done = Klar
button-start-over = Börja om
button-hint = Tips
button-wishes = Önskelista
button-wish-missing = Önska det jag saknar
button-clear = Töm
button-by-suit = Sortera korten efter färg
button-by-rank = Sortera korten efter valör
button-more = Mer
button-log = Logg
button-guide = Guidad omgång
button-guide-begin = Ge mig kort
button-back = Tillbaka
button-to-hand = Till min hand
button-cancel = Avbryt
button-scores = Ställning
button-settings = Inställningar
button-defaults = Serverns förval
button-pause = Pausa
button-resume = Fortsätt
button-hand-over = Låt datorn ta över
button-end = Avbryt partiet
button-agree = Ja, avbryt
button-play-on = Spela vidare
button-rematch = Revansch
button-leaderboard = Topplista
button-previous = ‹ Föregående
button-next = Nästa ›
button-forget = Radera mina uppgifter
button-season = Starta säsong { $number }
joker-as = som { $cards }
end-low = lågt
end-high = högt

## Selects

pick-level = Datorernas nivå
pick-rounds = Omgångar att spela
pick-jokers = Jokrar
pick-steals = Tjuvande
pick-extras = Extra regler: inga
pick-pace = Tempo
pick-language = Språk
pick-cards = Välj kort
pick-lay-off = Bygg vidare med ett kort…
pick-discard = Kasta ett kort
pick-suit-0 = ♠︎ Spader
pick-suit-1 = ♥︎ Hjärter
pick-suit-2 = ♣︎ Klöver
pick-suit-3 = ♦︎ Ruter, och jokern
pick-sort = Ordning
pick-period = Period
pick-board = Typ av parti
