## The hand panel

panel-lobby = Du har en plats. Efter given ser du korten under **Min hand**.
panel-idle = Du var borta, så datorn spelar dina kort. Kom tillbaka innan partiet är slut, annars placeras du sist.
panel-handed = De andra bad datorn att spela dina kort. Platsen är fortfarande din.
panel-left = Du har lämnat bordet, och datorn har din plats. Kom tillbaka innan partiet är slut, annars placeras du sist.
end-confirm-away = Vill du avbryta partiet? De andra är borta och får inte rösta, så det avbryts direkt. Ingen vinner.
overrule-confirm = **Vill du avbryta partiet utan omröstning?** Ingen vinner, och kanalen får veta att det var du.
end-confirm-agree = Säger du ja till att avbryta partiet? Din röst kan avgöra, och då vinner ingen.
close-game = **Vill du avbryta partiet i den här kanalen?** Ingen vinner, och det går inte att ångra.
close-lobby = **Vill du stänga bordet i den här kanalen?** Alla förlorar sin plats.
close-again = Partiet har gått vidare sedan du fick frågan, så inget avbröts.
close-other = Kanalen har också ett bord.
what-ends = { $where } · { $names }
not-dealt-yet = Inte utdelat än
your-melds = Dina kombinationer
hand-title = Din hand
hand-worth = Din hand skulle kosta dig { $count } poäng.
group-set = Triss
group-run = Stege
group-set-finished = Färdig triss
group-run-finished = Färdig stege
group-fits = Bygg med
group-kept = Spara
group-rest = Över
hand-lacks = { $count ->
    [one] Ett saknas: { $cards }
   *[other] { $count } saknas. Bäst: { $cards }
}
hand-ready = **Du har allt som målet kräver!**
hand-strays = Du har kombinationerna, men hela handen måste ut. { $count ->
    [one] Du har ett kort för mycket.
   *[other] Du har { $count } kort för mycket.
}
goal-down = Töm handen
turn-ends = Slutar { $when }.
hand-no-new-melds = Du har lagt ut och får inte börja på en ny kombination. Därför kan { $cards } bara läggas på dem som redan finns.
hand-shedding = Du behöver inte målet: töm handen genom att bygga vidare på bordets kort.
sorted-by-suit = Sorterat efter färg.
sorted-by-rank = Sorterat efter valör.
prompt-draw = 👉 **Din tur.** Dra, eller ta { $card }.
prompt-draw-helps = 👉 **Din tur.** Ta { $card }: det hjälper.
prompt-draw-useless = 👉 **Din tur.** Dra: { $card } hjälper inte.
prompt-draw-weak = 👉 **Din tur.** Dra: { $card } hjälper för lite.
prompt-draw-trade = 👉 **Din tur.** Ta { $card } och gör dig av med { $other }.
prompt-discard = 👉 **Kasta.**
prompt-discard-spare = 👉 **Kasta**, helst { $cards }.
prompt-lay-or-discard = 👉 **Kasta** ett kort, eller lägg några på bordet först.
prompt-swap = 👉 **Byt** till dig en joker, eller kasta ett kort.
you-picked-up = Nytt: { $card }.
prompt-lay-down = 👉 **Lägg ut**, eller kasta ett kort.
prompt-lay-off = 👉 **Bygg vidare**, eller kasta ett kort.
doubt-fits = **Du kan bygga vidare med { $card }.** Vill du kasta det ändå?
doubt-meld = **{ $card } ingår i en färdig kombination.** Vill du kasta det ändå?
doubt-joker = **En joker kan vara vilket kort som helst.** Vill du kasta den ändå?
held-discard = ⏳ Ditt kast av { $card } väntar medan de andra får tjuva { $upcard }. Sedan görs det av sig självt.
held-out = ⏳ Ditt sista drag väntar medan de andra får tjuva { $upcard }. Sedan går du ut.
steal-open = Du får tjuva { $card }, med ett extra kort ur dolda högen.
steal-helps = 👉 **Tjuva** { $card }? Det hjälper din hand, men ger ett extra kort.
steal-costly = Du kan använda { $card }, men det är nog bäst att passa: om du tjuvar får du ytterligare två kort att bli av med.
steal-time = Bordet väntar i högst { $seconds } s.
steal-claimed = 🕵️ Du har paxat { $card }. Det blir ditt om ingen före dig i turordningen vill ha det. Passa om du ångrar dig.
steal-passed = Du har passat på { $card }.
seat-claimed = 🕵️ Din plats har paxat { $card }. Passa om du inte vill ha det.
seat-passed = Din plats har passat på { $card }.
seat-held = ⏳ Platsens drag väntar medan de andra får tjuva { $upcard }. Sedan görs det av sig självt.
claim-won = 🕵️ Du tjuvade { $card } och fick { $extra } på köpet.
claim-lost = { $name } var före dig i turordningen och fick { $card }.
claim-void = { $name } hade förtur och tog { $card }, så du blev utan.
choose-title = Lägg ut: kombination { $step } av { $count }
choose-set = Välj { $size } kort av samma valör.
choose-set-long = Välj minst { $size } kort av samma valör.
choose-run = Välj { $size } kort i följd, i samma färg.
choose-run-long = Välj minst { $size } kort i följd, i samma färg.
choose-joker = Vilken stege menar du?
wishes-help = De valda korten paxas åt dig när de kastas i den här omgången. Valet i den översta listan gäller hela partiet. Varje gång du tjuvar får du ett extra kort.
wishes-help-plain = De valda korten paxas åt dig när de kastas i den här omgången. Varje gång du tjuvar får du ett extra kort.
wish-standing = { $count ->
    [0] Bara korten som är valda nedan
    [one] Även allt som för mig närmare målet: 1 gång per omgång
   *[other] Även allt som för mig närmare målet: { $count } gånger per omgång
}
more-title = Det här bordet
end-confirm = Vill du föreslå att partiet avbryts? En majoritet av de andra måste säga ja, men den som håller sig borta räknas inte. Ingen vinner. Vill bara du sluta kan du lämna bordet i stället.
end-confirm-alone = Vill du avbryta partiet? Då vinner ingen.
end-voted = { $count ->
    [one] Partiet avbryts om en spelare till säger ja. Vill bara du sluta kan du lämna bordet i stället.
   *[other] Partiet avbryts om { $count } spelare till säger ja. Vill bara du sluta kan du lämna bordet i stället.
}
end-declined = Du vill spela vidare.
handover-voted = { $count ->
    [0] Datorn tar över tills spelaren är tillbaka.
    [one] Datorn tar över om en spelare till ber om det.
   *[other] Datorn tar över om { $count } spelare till ber om det.
}

## Hints

hint-take-nearer = **Ta** { $cards }: { $count ->
    [0] då är dina kombinationer klara.
    [one] då saknar du bara 1 kort.
   *[other] då saknar du { $count } kort, ett mindre än nu.
}
hint-take-fits = **Ta** { $cards }: du kan bygga vidare med det på nr { $count }.
hint-take-lengthens = **Ta** { $cards }: det får plats i dina kombinationer, och i den här omgången måste alla kort få det.
hint-take-later = **Ta** { $cards }: du kan bygga vidare med det när du har lagt ut.
hint-take-swaps = **Ta** { $cards }: det kan bytas mot jokern i nr { $count }.
hint-take-chances = **Ta** { $cards }: då hjälper { $count } av korten du inte har sett, i stället för { $total }.
hint-take-cheaper = **Ta** { $cards }: genom bytet blir du av med { $count } poäng.
hint-take-partner = **Ta** { $cards }: det passar ihop med { $others }.
hint-take-better = **Ta** { $cards }: det gör troligen mer nytta än ett kort ur dolda högen.
hint-then-discard = Kasta sedan { $card }.
hint-then-lay-down = Lägg sedan ut.
hint-draw-anyway = **Dra**: { $cards } hjälper för lite. Av de { $total } kort du inte har sett hjälper { $count ->
    [0] inget direkt, men något kan passa din hand bättre.
   *[other] { $count }.
}
hint-draw = **Dra**: { $cards } hjälper inte, { $count ->
    [0] och inte heller något
   *[other] men det gör { $count }
} av de { $total } kort du inte har sett.
hint-draw-ready = **Dra**: du har redan målet och behöver inte { $cards }.
hint-steal-nearer = **Tjuva** { $cards }: { $count ->
    [0] då är dina kombinationer klara, och det är värt extrakortet.
    [one] då saknar du bara 1 kort, och det är värt extrakortet.
   *[other] då saknar du { $count } kort, ett mindre än nu, och det är värt extrakortet.
}
hint-steal-fits = **Tjuva** { $cards }: då kan du bygga vidare med { $count } av dina kort.
hint-steal-lengthens = **Tjuva** { $cards }: det får plats i dina kombinationer, och det är värt extrakortet.
hint-steal-later = **Tjuva** { $cards }: du kan bygga vidare med det när du har lagt ut, och extrakortet kan hjälpa.
hint-steal-chances = **Tjuva** { $cards }: då hjälper { $count } av korten du inte har sett, i stället för { $total }.
hint-steal-partner = **Tjuva** { $cards }: det passar ihop med { $others }, och det är värt extrakortet.
hint-steal-better = **Tjuva** { $cards }: två kort till gör troligen mer nytta än skada.
hint-pass-useless = **Passa**: { $cards } hjälper inte, och tjuvar du får du { $count } kort på handen.
hint-pass-costly = **Passa**: { $cards } hjälper, men inte så mycket att det är värt att sitta med { $count } kort.
hint-lay-down = **Lägg ut** { $cards }: då blir du av med { $count } poäng.
hint-lay-off = **Bygg vidare** med { $cards }: då blir du av med { $count } poäng.
hint-swap = **Byt** { $cards } mot jokern i nr { $count }: sedan kan du bygga vidare med mer.
hint-discard-last = **Kasta** { $cards }, så går du ut.
hint-discard-spare = **Kasta** { $cards }: ingen av dina kombinationer behöver det, och det skulle kosta dig { $count } poäng.
hint-discard-dear = **Kasta** { $cards }: det skulle kosta dig { $count } poäng, och { $name } har bara { $total } kort kvar.
hint-discard-safe = **Kasta** { $cards }. Behåll { $others }, som kan hjälpa { $name }.
hint-discard-chances = **Kasta** { $cards }: då hjälper { $count } av korten du inte har sett, mot { $total } om du kastar { $others }.
hint-discard-lone = **Kasta** { $cards }: det passar inte ihop med något av dina andra kort, men det gör { $others }.
hint-discard-scarce = **Kasta** { $cards }: av korten du inte har sett passar { $count ->
    [0] inget
   *[other] { $count }
} ihop med det, mot { $total } med { $others }.
hint-discard-collected = **Kasta** { $cards }. { $name } har tagit upp ett kort som passar ihop med { $others }, så det kan du kanske bygga vidare med.
hint-discard-least = **Kasta** { $cards }: ingen av dina kombinationer behöver det, och du kommer att sakna det minst.
hint-discard-stuck = **Kasta** { $cards }: du har större chans att bygga vidare med { $others }.
hint-discard-needed = **Kasta** { $cards }: det gör viss nytta, men du kommer att sakna det minst, och det kan kosta dig { $count } poäng.
