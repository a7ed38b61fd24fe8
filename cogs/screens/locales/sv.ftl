## Commands

command-hollywood = Spela Hollywood, ett rummyspel i sex omgångar
command-start = Öppna ett bord i den här kanalen
command-hand = Visa dina kort
command-table = Flytta ner bordet längst ner i kanalen
command-scores = Visa ställningen
command-leave = Lämna bordet. Datorn håller din plats, och du kan komma tillbaka
command-pause = Pausa partiet (värden)
command-resume = Fortsätt ett pausat parti
command-end = Avbryt partiet utan vinnare. De andra spelarna får rösta
command-rules = Lär dig spela
command-settings = Dina inställningar och serverns förval
command-leaderboard = Serverns bästa spelare
command-stats = En spelares statistik
command-history = Protokoll från tidigare partier
command-export = Hämta alla resultat som CSV (moderatorer)
command-season = Starta en ny säsong och behåll den gamla (moderatorer)
command-forget = Radera allt som finns sparat om dig
option-computers = Hur många datorspelare som ska vara med
option-pace = Hur lång tid en tur får ta
option-language = Bordets språk
option-player = Vems statistik? Hoppa över för att se din egen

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
    [1] ett { $rank }
   *[other] en { $rank }
}
new = nytt
list-and = { $others } och { $last }
list-or = { $others } eller { $last }
cards = { $count } kort
points = { $count } poäng
points-short = { $count } p
computer = Dator { $number }
host = värd
forgotten = En tidigare spelare

## Goals and house rules

goal-1 = Två trissar
goal-2 = En triss och en stege på fyra
goal-3 = Två stegar på fyra, i olika färger
goal-4 = Tre trissar
goal-5 = Tre stegar på tre, i olika färger
goal-6 = Två trissar och en stege på fyra, allt på en gång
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
level-easy = Lätta datorer
level-normal = Medelsvåra datorer
level-hard = Svåra datorer
language-host = Värdens språk
setup-help = Varje val gäller direkt och syns vid bordet.
defaults-help = Nya bord på servern börjar så här. Värden kan ändra det före given.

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
button-lay-off-all = Bygg med alla { $count } korten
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
pick-cards = Välj kort: { $first } till { $last }
pick-lay-off = Bygg vidare med ett kort…
pick-discard = Kasta ett kort: { $first } till { $last }
pick-suit-0 = ♠︎ Spader
pick-suit-1 = ♥︎ Hjärter
pick-suit-2 = ♣︎ Klöver
pick-suit-3 = ♦︎ Ruter, och jokern
pick-sort = Ordning
pick-period = Period
pick-board = Typ av parti

## The lobby and the table

lobby-pitch = Samla trissar och stegar, tjuva korten du behöver och bli först av med handen. Lägst poäng vinner.
lobby-seats = { $count ->
    [one] 1 av { $most } platser är tagen. Vänta på en vän eller lägg till en dator.
   *[other] { $count } av { $most } platser är tagna. Värden delar ut när alla är med.
}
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
paused = ⏸️ **Pausat.** Vilken spelare som helst kan fortsätta. Annars stängs partiet { $when }.
paused-deserted = ⏸️ **Pausat, eftersom alla är borta.** Partiet fortsätter när någon kommer tillbaka, annars stängs det { $when }.
end-vote = 🏳️ **{ $name }** vill avbryta partiet. { $count ->
    [one] En spelare till måste säga ja.
   *[other] { $count } spelare till måste säga ja.
}
did-took = { $name } tog { $cards }
did-stole = { $name } tjuvade { $cards }
did-laid-down = { $name } lade ut
did-laid-off = { $name } byggde vidare med { $cards }
did-swapped = { $name } bytte { $cards } mot en joker
did-discarded = { $name } kastade { $cards }
did-undid = { $name } tog tillbaka kort från bordet
did-reshuffled = De kastade korten blandades till en ny dold hög
did-timed-out = { $name } hann inte, så datorn spelade
game-finished = **Partiet är slut.** Slutställningen står nedan.
game-ended = **Partiet avbröts** utan vinnare.
game-expired = **Partiet stängdes** efter 14 dagar utan drag. Det har ingen vinnare.

## Scores

round-won = **{ $name }** gick ut.
round-blocked = Omgången låste sig, så alla räknar sin hand.
sheet-line = { $name }: +{ $points } → **{ $total }**
scores-title = { $count ->
    [0] Ställning
    [one] Ställning efter 1 omgång
   *[other] Ställning efter { $count } omgångar
}
scores-none = Ingen omgång är färdigspelad än.
was-away = lämnade partiet
winners = { $count ->
    [one] { $names } vinner!
   *[other] { $names } delar på segern!
}
chart-totals = Poäng efter varje omgång
you-went-out = 🎉 Du gick ut i omgång { $number } och fick 0 poäng.
you-were-left = Omgång { $number } kostade dig **{ $count } poäng**: { $cards }

## The hand panel

panel-lobby = Du har en plats. Dina kort visas här när värden delar ut.
panel-idle = Du var borta, så datorn spelar dina kort. Platsen är fortfarande din.
panel-handed = De andra bad datorn att spela dina kort. Platsen är fortfarande din.
panel-left = Du har lämnat bordet, och datorn har din plats. Kom tillbaka innan partiet är slut, annars räknas du som sist.
panel-moved = Din hand har flyttats till ett nyare meddelande.
your-melds = Dina kombinationer
hand-title = Din hand
hand-worth = värda { $count }
group-set = Triss
group-run = Stege
group-fits = Passar
group-rest = Övriga
hand-lacks = { $count ->
    [one] Ett kort till: { $cards }
   *[other] { $count } kort saknas. Leta efter { $cards }
}
hand-ready = **Du har målet!**
hand-strays = Du har kombinationerna, men hela handen måste ut. { $count ->
    [one] Ett kort för mycket blir över.
   *[other] { $count } kort för mycket blir över.
}
hand-down = Du har lagt ut. Töm handen genom att bygga vidare på bordets kort.
sorted-by-suit = Sorterat efter färg.
sorted-by-rank = Sorterat efter valör.
prompt-draw = 👉 **Din tur.** Dra från den dolda högen eller ta det öppna kortet.
prompt-discard = 👉 **Kasta** ett kort.
prompt-blue = De blå kan du avvara.
prompt-lay-down = 👉 **Lägg ut** ditt mål.
prompt-lay-off = 👉 **Bygg vidare** med det som passar.
prompt-or-discard = Eller avsluta turen med ett kast:
doubt-fits = **Du kan bygga vidare med { $card }.** Vill du kasta det ändå?
doubt-joker = **En joker kan vara vilket kort som helst.** Vill du kasta den ändå?
held-discard = ⏳ Ditt kast av { $card } väntar medan de andra får tjuva { $upcard }. Sedan görs det av sig självt.
held-out = ⏳ Ditt sista drag väntar medan de andra får tjuva { $upcard }. Sedan går du ut.
steal-open = Du får tjuva { $card }, med ett extra kort ur dolda högen.
steal-helps = **{ $card } hjälper din hand!** Vill du tjuva det och få ett extra kort ur dolda högen?
steal-whole-hand = Se upp: i den här omgången måste även extrakortet in i en kombination.
steal-time = Bordet väntar i högst { $seconds } s.
steal-claimed = 🕵️ Du har paxat { $card }. Det blir ditt om ingen före dig i turordningen vill ha det. Passa om du ångrar dig.
steal-passed = Du har passat på { $card }.
claim-won = 🕵️ Du tjuvade { $card } och fick { $extra } på köpet.
claim-lost = { $name } var före dig i turordningen och fick { $card }.
claim-void = { $name } hade förtur och tog { $card }, så du blev utan.
choose-title = Lägg ut: kombination { $step } av { $count }
choose-set = Välj { $size } kort av samma valör.
choose-set-long = Välj minst { $size } kort av samma valör.
choose-run = Välj { $size } kort i följd, i samma färg.
choose-run-long = Välj minst { $size } kort i följd, i samma färg.
choose-joker = Vilken stege menar du?
wishes-help = De här korten paxas åt dig när de kastas i den här omgången. Varje gång du tjuvar får du ett extra kort.
more-title = Det här bordet
end-confirm = Vill du föreslå att partiet avbryts? En majoritet av de andra måste säga ja, och ingen vinner. Vill bara du sluta kan du lämna bordet i stället.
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

hint-take-nearer = **Ta** { $cards }: det för dig närmare målet.
hint-take-fits = **Ta** { $cards }: du kan bygga vidare med det.
hint-take-better = **Ta** { $cards }: det passar din hand bättre än ett av korten du har.
hint-draw = **Dra** från den dolda högen: det ger bättre chanser än { $cards }.
hint-steal = **Tjuva** { $cards }: det är värt det extra kortet.
hint-pass-useless = **Passa**: { $cards } gör för lite för din hand.
hint-pass-costly = **Passa**: { $cards } hjälper, men är inte värt ett extra kort.
hint-lay-down = **Lägg ut**: du har målet, och kort på bordet kostar inga poäng.
hint-lay-off = **Bygg vidare** med { $cards }: varje kort du blir av med för dig närmare att gå ut.
hint-swap = **Byt** { $cards } mot jokern i kombination { $meld }: jokern passar på fler ställen.
hint-discard-spare = **Kasta** { $cards }: din hand har bäst chanser utan det.
hint-discard-dear = **Kasta** { $cards }: någon kan snart gå ut, och då kostar det dig poäng.
hint-discard-safe = **Kasta** { $cards }: de andra korten du har över kan hjälpa nästa spelare.

## Settings and privacy

settings-title = Dina inställningar
settings-wait = När ska bordet vänta på att du tjuvar eller passar?
settings-look = Din hand
wait-always = Alltid
wait-helps = När kortet hjälper mig
wait-never = Aldrig
look-pictures = Kort som bilder
look-text = Bara text, för skärmläsare
cancelled = Inget har ändrats.
forget-confirm = **Vill du radera dina uppgifter på alla servrar?** Ditt namn, dina resultat, din rating och dina inställningar försvinner för gott, och en dator tar över dina platser. De andra spelarna behåller sina resultat.
forget-done = Dina uppgifter är raderade.
permission-view-channel = Visa kanal
permission-send-messages = Skicka meddelanden
permission-send-messages-in-threads = Skicka meddelanden i trådar
permission-attach-files = Bifoga filer
permission-embed-links = Bädda in länkar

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

## The rules

page-of = Sida { $page } av { $count }
rules-this-table = **Det här bordet** · { $rules }
rules-basics-title = Grunderna
rules-basics =
    Du får tio kort och ska bli av med dem först. Kort som blir kvar kostar poäng, och efter sex omgångar **vinner den som har lägst summa**.
    Du blir av med kort genom att bilda **kombinationer**:
    - En **triss** är tre kort av samma valör, till exempel tre sjuor. Färgen (♠︎ ♥︎ ♣︎ ♦︎) spelar ingen roll.
    - En **stege** är kort i följd, i samma färg. Esset är lågt eller högt, men stegen går aldrig runt.
    - En **joker** kan vara vilket kort som helst. En triss får ha en. En stege får ha två, men inte bredvid varandra.

    Varje omgång har ett **mål**. I omgång 1 är det två trissar av olika valör.
rules-turn-title = En tur
rules-turn =
    Tryck på **Min hand**. Bara du ser den, och den visar vad du kan göra.
    1. **Dra** från den dolda högen eller **Ta** det öppna kortet. Ditt nya kort märks med ✨.
    2. **Lägg ut** om du har hela målet på handen.
    3. När du har lagt ut får du **bygga vidare** på allas numrerade kombinationer.
    4. **Kasta** ett kort genom att trycka på det. De blå är de du kan avvara.

    Omgången är slut när någons hand är tom. Osäker? Tryck på **Tips**.
rules-stealing-title = Att tjuva
rules-stealing =
    När det inte är din tur får du **tjuva** det senast kastade kortet, om det inte är ditt eget. Du får då också ett kort ur dolda högen.
    - Den vars tur det är har förtur. Tar hen kortet blir du utan, men det kostar inget.
    - Vill flera ha kortet går det till den som är närmast i turordningen. Det hjälper inte att vara snabb.
    - Bordet väntar på dig när kortet hjälper din hand. **Passa**, så går spelet vidare.
    - **Önskelistan** paxar kort åt dig.
rules-rounds-title = De sex omgångarna
rules-rounds =
    I omgång 1 till 5 lägger du ut precis målet och bygger sedan vidare med resten. En triss kan växa till fyrtal och mer, och en stege i båda ändar.
    I **omgång 6** bygger ingen vidare. Hela handen läggs ut på en gång, med högst ett kort kvar att kasta, så kombinationerna får vara längre.
rules-points-title = Poäng
rules-points =
    Den som går ut får 0 poäng. De andra räknar korten på handen. Har flera lägst summa delar de på segern.
    När dolda högen tar slut blandas de kastade korten om. Omgången **låser sig**, och alla räknar sin hand, om korten tar slut, om alla har lagt ut och inget kort kan passa, eller efter 300 turer.
rules-readings-title = Varianter
rules-readings =
    Hollywood spelas på många sätt. Här gäller:
    - Du får bygga vidare först när du själv har lagt ut. En husregel tillåter det tidigare.
    - Stegarna i omgång 3 har fyra kort var, i olika färger.
    - Stegarna i omgång 5 har tre kort när de läggs ut och får sedan växa.
    - Kombinationerna i omgång 6 får vara längre än målet, så att en tjuv kan gå ut.
    - Vi spelar med två lekar och fyra jokrar, eller tre lekar och sex jokrar för 7 eller 8 spelare.
example-set = Trissar
example-run = Stegar
example-lay-down = Lägg ut två trissar
example-lay-off = Bygg vidare på en triss
example-steal = Ett par och ett tjuvat kort blir en triss
example-5 = 2 till 9: 5 poäng styck
example-10 = 10, knekt, dam, kung: 10 poäng styck
example-top = Ess: 15 poäng. Joker: 25 poäng

## Refusals

refused-already-dealt = Korten är redan utdelade. Du kan vara med i nästa parti.
refused-already-down = Du har redan lagt ut. Bygg vidare på bordets kort i stället.
refused-already-drawn = Du har redan tagit ett kort den här turen.
refused-already-seated = Du har redan en plats.
refused-bug = Något gick fel hos oss. Partiet finns kvar, så försök igen.
refused-card-covered = För sent: det kortet ligger inte överst längre.
refused-card-gone = För sent: det kortet är redan taget.
refused-channel-abandoned = Alla har lämnat partiet i den här kanalen. Stäng det med `/hollywood end` och starta sedan ett nytt.
refused-channel-busy = Kanalen har redan ett bord. Hämta det med `/hollywood table`, eller starta ett i en annan kanal eller tråd.
refused-does-not-fit = Kortet passar inte där. Där behövs { $either }.
refused-draw-first = Dra eller ta ett kort först.
refused-goal-unmet = De kombinationerna är inte omgångens mål.
refused-host-only = Det kan bara värden göra.
refused-managers-only = Det kräver behörigheten Hantera server.
refused-meld-full = Den stegen är full, från ess till ess.
refused-moderators-only = Det kan bara moderatorer göra. Det kräver Hantera meddelanden, Hantera kanaler eller Hantera server.
refused-move-held = Du har redan gjort ditt drag. Det spelas när de andra har fått chansen att tjuva.
refused-no-computers = Det finns ingen datorspelare att ta bort.
refused-no-handover = Datorn kan inte ta över den platsen just nu.
refused-no-hint = Du har inget att bestämma just nu.
refused-no-such-joker = Ingen joker står för { $cards } där.
refused-no-such-meld = Den kombinationen ligger inte på bordet.
refused-no-swaps = Vid det här bordet får man inte byta till sig jokrar.
refused-no-table = Det finns inget bord i den här kanalen. Öppna ett med `/hollywood start`.
refused-not-dealt = Korten är inte utdelade än.
refused-not-down = Du måste lägga ut ditt mål först.
refused-not-in-hand = Du har inte { $cards } på handen.
refused-not-saved = Boten kom inte åt sin databas, så inget har ändrats. Försök igen om en stund.
refused-not-seated = Du spelar inte vid det här bordet.
refused-not-your-turn = Det är inte din tur.
refused-nothing-fits = Du kan inte bygga vidare med något av dina kort.
refused-nothing-to-settle = Ingen väntar på att få tjuva.
refused-nothing-to-undo = Det finns inget att ångra. Dragna, tjuvade och kastade kort står fast.
refused-paused = Partiet är pausat. Vilken spelare som helst kan fortsätta det.
refused-permissions = Boten saknar { $names } i den här kanalen. Be någon som sköter servern att tillåta det.
refused-rematch-players = Bara de som spelade partiet kan begära revansch. Öppna ett bord med `/hollywood start`.
refused-round-over = Det gällde en omgång som är slut. Här är din nya hand.
refused-run-gap = Den stegen saknar { $cards }.
refused-run-jokers = En stege får ha högst två jokrar.
refused-run-jokers-adjacent = Två jokrar får inte ligga bredvid varandra i en stege.
refused-run-order = Korten i den stegen ligger inte i ordning.
refused-run-size = Den stegen ska ha { $size } kort.
refused-run-suits = Alla kort i en stege måste ha samma färg.
refused-run-too-long = En stege går som längst från ess till ess.
refused-run-twice = En stege kan inte ha { $cards } två gånger.
refused-same-rank = Dina trissar måste ha olika valör.
refused-same-suit = Dina stegar måste ha olika färg.
refused-servers-only = Hollywood spelas i en servers kanaler.
refused-set-jokers = En triss får bara ha en joker.
refused-set-ranks = Alla kort i en triss måste ha samma valör.
refused-set-size = Den trissen ska ha { $size } kort.
refused-stale = Läget hade redan ändrats, så det klicket gjorde ingenting.
refused-steal-limit = Du får inte tjuva mer den här omgången.
refused-steal-no-stock = Dolda högen har inget extra kort att ge en tjuv.
refused-steal-on-turn = Det är din tur, så du behöver inte tjuva. Dra eller ta kortet i stället.
refused-steal-own-discard = Du kan inte tjuva ett kort som du själv har kastat.
refused-table-closed = Det bordet är stängt. Öppna ett nytt med `/hollywood start`.
refused-table-full = Alla { $seats } platser är tagna.
refused-too-fast = Du klickar för fort. Vänta en minut och försök igen.
refused-too-few = Det behövs minst två spelare. Vänta på en vän eller lägg till en dator.
refused-too-many-tables = Servern har nått sin gräns för öppna bord ({ $limit }). Spela klart eller avbryt ett först.
refused-unknown-control = Den knappen fungerar inte längre. Få nya med `/hollywood hand` eller `/hollywood table`.
refused-whole-hand = I omgång 6 ska hela handen ut, med högst ett kort kvar att kasta. Nu blir { $cards } över.
refused-wrong-channel = Den knappen hör till ett bord i en annan kanal.
refused-you-left = Du har lämnat partiet. Tryck på **Min hand** för att komma tillbaka.

## The practice table

demo-guest = Gäst
