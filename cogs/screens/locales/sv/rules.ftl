## The rules

page-of = Sida { $page } av { $count }
rules-this-table = Det här bordet
rules-your-table = Ditt bord i en annan kanal
rules-basics-title = Grunderna
rules-basics =
    Du får { $dealt } kort och ska bli av med dem först. Kort som blir kvar kostar poäng, och { $count ->
        [one] efter den enda omgången
       *[other] efter { $count } omgångar
    } **vinner den som har lägst summa**.
    Du blir av med kort genom att bilda **kombinationer**:
    - En **triss** är tre kort av samma valör, till exempel tre sjuor. Färgen (♠︎ ♥︎ ♣︎ ♦︎) spelar ingen roll.
    - En **stege** är kort i följd, i samma färg. Esset är lågt eller högt, men stegen går aldrig runt.
rules-jokers = - En **joker** kan vara vilket kort som helst. En triss får ha en. En stege får ha två, men inte bredvid varandra.
rules-no-jokers = - Vid det här bordet spelar vi utan jokrar.
rules-first-goal = Varje omgång har ett **mål**. I omgång { $first } är det { $goal }. Trissarna i ett mål ska ha olika valör.
new-cards-marked = Nya kort märks med ✨.
rules-turn-title = En tur
rules-turn =
    Tryck på **Min hand**. Bara du ser den, och den visar vad du kan göra.
    1. **Dra** från den dolda högen eller **Ta** det öppna kortet.{ $mark }
    2. **Lägg ut** om du har hela målet på handen.
rules-lay-off = 3. När du har lagt ut får du **bygga vidare** på allas numrerade kombinationer.
rules-lay-off-early = 3. **Bygg vidare** på allas numrerade kombinationer. Vid det här bordet får du det redan innan du har lagt ut.
rules-discard = { $step }. **Kasta** ett kort genom att trycka på det. Handen visar vilka du har över.
rules-discard-plain = { $step }. **Kasta** ett kort genom att trycka på det.
rules-further = Vid det här bordet får du också, när du har lagt ut, lägga **nya kombinationer**: en triss, eller en stege på minst tre kort.
rules-round-end-plain = Omgången är slut när någons hand är tom.
rules-swap = Vid det här bordet får du också, när du har lagt ut, **byta** ett kort mot jokern som står för det i en stege. Jokern går till din hand.
rules-round-end = Omgången är slut när någons hand är tom. Osäker? Tryck på **Tips**.
rules-plans = Efter din tur kan du trycka på **Planera**, så spelar dina nästa turer sig själva tills det finns något att bestämma.
rules-stealing-title = Att tjuva
rules-stealing =
    När det inte är din tur får du **tjuva** det senast kastade kortet, om det inte är ditt eget. Du får då också ett kort ur dolda högen.
    - Den vars tur det är har förtur. Tar hen kortet blir du utan, men det kostar inget.
    - Vill flera ha kortet går det till den som är närmast i turordningen. Det hjälper inte att vara snabb.
rules-window = - Bordet väntar på dig när kortet hjälper din hand. **Passa**, så går spelet vidare.
rules-window-plain = - Bordet väntar en kort stund på dig, vilket kortet än är. **Passa**, så går spelet vidare.
rules-no-window = - I det här tempot väntar bordet aldrig på att någon ska tjuva.
rules-wishes = - **Önskelistan** paxar kort åt dig.
rules-two-seats = - Med två spelare går bara omgångens första öppna kort att tjuva.
rules-steal-limit = - Vid det här bordet får varje spelare tjuva { $limit ->
    [one] en gång
   *[other] { $limit } gånger
} per omgång.
rules-no-stealing = Vid det här bordet tjuvar vi inte. Bara den vars tur det är kan ta det öppna kortet.
rules-rounds-title = Omgångarna
rules-some-rounds = Av de { $total } omgångarna spelar det här bordet bara { $rounds }.
rules-rounds = { $number ->
    [0] Du lägger
   *[other] Utom i omgång { $whole } lägger du
} ut precis målet och bygger sedan vidare med resten. En triss kan växa till fyrtal och mer, och en stege i båda ändar.
rules-whole-hand = I **{ $number ->
    [one] omgång
   *[other] omgångarna
} { $whole }** bygger ingen vidare. Hela handen läggs ut på en gång, med högst ett kort kvar att kasta, så kombinationerna får vara längre.
rules-points-title = Poäng
rules-points =
    Den som går ut får 0 poäng. De andra räknar korten på handen. Har flera lägst summa delar de på segern.
    När dolda högen tar slut blandas de kastade korten om. Omgången **låser sig**, och alla räknar sin hand, om korten tar slut, om alla har lagt ut och inget kort kan passa, eller efter 300 turer.
rules-readings-title = Varianter
rules-readings = Hollywood spelas på många sätt. Här gäller:
rules-down-first = - Du får bygga vidare först när du själv har lagt ut.
rules-reading-early = - Du får bygga vidare innan du har lagt ut, och till och med gå ut så.
rules-reading-further = - När du har lagt ut får du lägga nya kombinationer.
rules-reading-no-further = - När du har lagt ut får du inte börja på en ny kombination.
rules-reading-suits = - Stegarna i ett mål ska ha olika färg.
rules-reading-runs = - En stege som läggs ut före resten av handen är precis så lång som målet säger, och får sedan växa.
rules-reading-whole = - Kombinationerna i { $number ->
    [one] omgång
   *[other] omgångarna
} { $whole } får vara längre än målet, så att alla händer kan gå ut.
rules-reading-swap = - En joker i en stege kan bytas mot kortet som den står för.
rules-pack = - Vi spelar med { $decks } lekar { $jokers ->
    [0] utan jokrar.
   *[other] och sammanlagt { $jokers } jokrar.
}
rules-any-pack = - Vi spelar med två lekar, eller tre om färre än 40 kort skulle bli kvar efter given, { $jokers ->
    [0] utan jokrar.
    [one] med 1 joker i varje.
   *[other] med { $jokers } jokrar i varje.
}
rules-fair = **Blandningen är rättvis:** korten följer av en hemlig nyckel som förseglas (🔒) före given, och med nedladdningen i `/hollywood review` kan du kontrollera dem efteråt. Datorerna ser inga dolda kort, bara det du skulle se på deras plats.
rules-unsealed = **Blandningen är rättvis:** korten kan hamna i vilken ordning som helst, och ingen gynnas. Datorerna ser inga dolda kort, bara det du skulle se på deras plats.
example-set = Trissar
example-run = Stegar
example-lay-down = Lägg ut två trissar
example-lay-off = Bygg vidare på en triss
example-steal = Ett par och ett tjuvat kort blir en triss
example-5 = 2 till 9: 5 poäng styck
example-face = 2 till 9: sin egen siffra
example-10 = 10, knekt, dam, kung: 10 poäng styck
example-ace = Ess: 15 poäng
example-joker = Joker: 25 poäng

## The guided round

guide-offer = **Ny i Hollywood?** En guidad omgång lär dig spelet på ett par minuter.
guide-intro =
    Spela en omgång mot datorn, ett steg i taget. Bara du ser den, och den räknas inte någonstans.
    Det gäller att tömma handen först. Innan du kan bli av med något annat än det du kastar behöver du omgångens **mål**: här två **trissar**. En triss är tre kort av samma valör.
guide-step = Steg { $step } av { $count }. Tryck på knappen nedanför.
guide-steal = Du behöver två trissar: tre kort av samma valör. Datorn börjar, men det öppna kortet 7♣︎ skulle ge dig en. När det inte är din tur får du **tjuva** det, men får då ett kort extra.
guide-draw = Du fick det, och 7♦︎ på köpet. Nu är det din tur, och den börjar med ett nytt kort. Datorns 8♠︎ har du ingen nytta av, så **dra** ett dolt.
guide-discard = En tur slutar med att du **kastar** ett kort. Q♥︎ har du över, och kort som blir kvar kostar poäng.{ $mark }
guide-take = Datorn har lagt ut sina trissar och kastat K♦︎. På din egen tur får du **ta** det kortet i stället för att dra.
guide-lay-down = Två trissar: det är målet. **Lägg ut**, så är du av med de sex korten.
guide-lay-off = Nu får du **bygga vidare** på allas kombinationer. 9♣︎ passar på datorns nior, nr 2.
guide-lay-off-all = Femmorna och sjuan passar också. Ett tryck bygger vidare med alla.
guide-discard-dear = Inget mer passar, så kasta ett kort. En knekt kostar 10 poäng och ett lågt kort 5, så släpp J♣︎.
guide-draw-again = Kortet som datorn kastade passar ingenstans. **Dra**.
guide-joker = En **joker** kan vara vilket kort som helst, men kostar 25 poäng på handen. Lägg den på dina kungar, nr 4.
guide-discard-again = Avsluta turen genom att kasta 3♣︎.
guide-lay-off-again = K♣︎ passar på dina kungar. Bygg vidare med det.
guide-go-out = Kasta ditt sista kort, så **går du ut**.
guide-done =
    🎉 **Du gick ut!** Du får 0 poäng, och datorns kort kostar den { $count } poäng.
    Ett helt parti har sex omgångar med var sitt mål, och lägst summa vinner. Senare mål kräver också **stegar**: kort i följd, i samma färg. **Tips** hjälper dig när du är osäker.
guide-no-table = Dags för ett riktigt parti: öppna ett bord med `/hollywood start`.
button-to-table = Till bordet
