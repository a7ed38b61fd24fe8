## A game night's message

command-night = Planera en spelkväll med flera bord (moderatorer), eller se den i den här kanalen
option-when = När den börjar, till exempel fredag 19.00, i morgon kl 18 eller om 30 min
option-games = Hur många partier alla spelar
night-title = Spelkväll
night-thread = Spelkväll · bord { $number }
night-event = Spelkväll med Hollywood
night-event-about = Kortspel vid flera bord, med ställning och prispall. Anmäl dig i { $link }
night-limit = Tidsgräns: { $count } min per parti
night-no-limit = Ingen tidsgräns
night-once = Bara en gång
night-weekly = Varje vecka
night-pitch = Anmäl dig, så blir du pingad när incheckningen öppnar, { $count } minuter före start.
night-nobody-yet = Ingen har anmält sig än.
night-signed-up = **Anmälda ({ $count }):** { $names }
night-here = ✅ **Här ({ $count }):** { $names }
night-not-here = ⏳ **Inte incheckade ({ $count }):** { $names }
night-latecomers = **Med från nästa parti ({ $count }):** { $names }
night-check-in = **Incheckningen är öppen.** Tryck på **Jag är här** för att få en plats. Korten delas ut { $when }, förutsatt att minst två är här.
night-break = **En kort paus.** Parti { $number } börjar { $when }, förutsatt att minst två är här.
night-waiting = **Väntar på att minst två ska vara här.** Tryck på **Jag är här** om du vill spela. Blir ni inte två ställs kvällen in { $when }.
night-waiting-again = **Väntar på att minst två ska vara här.** Tryck på **Jag är här** om du vill spela. Blir ni inte två slutar kvällen { $when }, med den här ställningen.
night-game-of = Parti { $number } av { $total }
night-table-opening = öppnas …
night-table-playing = spelar
night-table-round = omgång { $number }/{ $total }
night-table-done = ✅ klart
night-no-threads = ⚠️ Discord vägrar skapa en tråd. En moderator behöver ge boten behörigheten **Skapa offentliga trådar** här. Den fortsätter försöka, och ger upp { $when }.
night-standings = Ställning
night-standings-help = Flest poäng vinner kvällen.
night-tie-break = Vid lika poäng avgör flest vunna partier, och därefter lägst kortpoäng per omgång.
night-more = Och { $count } till.
night-winners = { $count ->
    [one] { $names } vinner kvällen!
   *[other] { $names } delar på kvällens seger!
}
night-many-winners = { $count } spelare delar på kvällens seger!
night-no-winner = Kvällen är slut
night-podium-alt = Prispallen.
night-ended-cancelled = En moderator ställde in den här kvällen.
night-ended-too-few = Den ställdes in, eftersom färre än två var på plats.
night-ended-missed = Den ställdes in, eftersom boten var nere när den skulle börja.
night-ended-no-threads = Den ställdes in, eftersom boten inte kunde skapa trådar till borden.
night-series-goes-on = Den återkommer ändå varje vecka.
night-series-stopped = Den återkommer inte längre, eftersom två kvällar i rad har ställts in.

## Its pings

night-call-check-in = 🌙 Checka in till spelkvällen: tryck på **Jag är här** för att få en plats.
night-call-check-in-again = 🌙 Är du kvar? Tryck på **Jag är här** för att få en plats i spelkvällens nästa parti.
night-call-moved = 🌙 Spelkvällen har flyttats till { $when }.
night-call-removed = 🌙 En moderator har tagit bort dig från spelkvällen.
night-call-played = 🏆 Spelkvällen är slut. Tack för i kväll!
night-call-cancelled = 🌙 Spelkvällen är inställd.
night-call-too-few = 🌙 Spelkvällen ställdes in: för få var på plats.
night-call-missed = 🌙 Spelkvällen ställdes in: boten var nere.
night-call-no-threads = 🌙 Spelkvällen ställdes in: boten kunde inte skapa trådar.

## At its tables

news-seated = { $to }, här är ert bord. Korten är utdelade.
news-last-round = ⏱️ Tiden tog slut, så den här omgången blev den sista.
time-limit = ⏱️ Den omgång som pågår kl. { $when } blir den sista.
way-home = 🌙 Tillbaka till spelkvällen: { $place }

## For each player

night-how = Alla som checkar in placeras vid bord med ungefär fyra spelare. Varje bord har en egen tråd.
night-how-later = Efter första partiet möter du dem som ligger nära dig i ställningen.
night-how-limit = När tiden är ute blir bordets pågående omgång den sista.
night-how-points = Ett parti ger upp till { $count } poäng, efter hur stor andel av motståndarna du slår. Oavgjort räknas som en halv seger. Du får inga poäng om du är borta när partiet slutar, eller om datorn har spelat de flesta av dina turer.
night-you-out = Du är inte med på den här spelkvällen.
night-you-signed-up = ✅ Du är anmäld. Du blir pingad { $count } minuter före start, när det är dags att checka in.
night-you-expected = ⏳ Checka in för att få en plats i nästa parti.
night-you-here = ✅ Du är incheckad. Du blir pingad till ditt bord när nästa parti börjar.
night-you-opening = Ditt bord håller på att öppnas. Du blir pingad dit.
night-you-seated = Ditt bord finns i { $place }.
night-you-asked-on = När det här partiet är slut blir du ombedd att checka in till nästa.
night-you-left-table = Du är inte längre med i det här partiet, och får en ny plats bara om du ber om det.
night-you-done = Det blir inga fler partier. Prispallen kommer när alla bord är klara.
night-you-left = Du har lämnat kvällen och får ingen ny plats. Dina poäng står kvar.
night-you-finish = Du får ingen ny plats efter det här partiet. Ditt bord finns i { $place }.
night-you-removed = En moderator har tagit bort dig från den här kvällen.
night-confirm-leave = **Du är mitt i ett parti.** Går du nu spelar datorn dina kort, och partiet ger dig inga poäng.
night-none-played = Ingen spelkväll har spelats här.

## For the organiser

night-draft = Planera en spelkväll
night-draft-help = Bara moderatorer ser det här innan anmälan öppnas. Tider som du skriver gäller i tidszonen { $zone }, och alla ser dem i sin lokala tid.
night-form-time = När?
night-form-example = fredag 19.00, 8 jan kl 18, om 30 min
night-form-zone = Tidszon, till exempel Stockholm
night-organiser-count = Incheckade till parti { $number }: { $count } av { $total }
night-pick-player = Välj en spelare
night-posted = 🌙 Kvällen blir av! Vill du spela själv går du med i meddelandet nedanför. Där kan du också ändra planen, under **Mer** och **Arrangera**.
night-confirm-move = **Flytta kvällen till { $when }?** Alla som är anmälda blir pingade.
night-only-this-week = Kommande veckor behåller sin tid.
night-confirm-early = **Börja nu?** De anmälda blir pingade och får { $count } minuter på sig att checka in. Du kan dela ut tidigare.
night-confirm-last = **Ska parti { $number } bli det sista?** Prispallen kommer så fort alla bord är klara.
night-confirm-end = **Avsluta kvällen här?** Det blir inga fler partier, och prispallen kommer direkt.
night-confirm-cancel = **Ställa in kvällen?** Alla som är anmälda får veta det.
night-confirm-cancel-begun = **Ställa in kvällen?** Ställningen försvinner, och det blir ingen prispall.
night-games-go-on = Partier som pågår kan spelas klart.
night-confirm-remove = **Ta bort { $name } från kvällen?** Hen får veta det och kan inte gå med igen. Sitter hen vid ett bord tar datorn över. Poängen står kvar. Spelar du vid samma bord ger det partiet dig inga poäng.
night-done-move = Kvällen är flyttad.
night-done-early = Incheckningen är öppen.
night-done-deal = Borden öppnas.
night-done-last = Det här partiet är det sista.
night-done-once = Kvällen återkommer inte.
night-done-remove = Spelaren är borttagen.
night-done-played = Kvällen är slut. Prispallen kommer i kanalen.
night-done-cancelled = Kvällen är inställd.
night-done-cancelall = Kvällen är inställd och återkommer inte.
night-done-unseen = Utkastet är slängt.

button-sign-up = Anmäl mig
button-i-am-here = Jag är här
button-join-next = Gå med
button-all-standings = Hela ställningen
button-nights = Spelkvällar
button-organise = Arrangera
button-leave-now = Gå nu
button-leave-after = Efter partiet
button-change-time = Ändra tid
button-post-night = Öppna anmälan
button-start-early = Börja tidigare
button-open-check-in = Öppna incheckningen
button-deal-now = Dela ut nu
button-last-game = Avsluta efter det här partiet
button-end-night = Avsluta kvällen här
button-yes-last = Inga fler partier
button-stop-weekly = Sluta upprepa
button-remove-player = Ta bort spelare
button-move-night = Flytta
button-cancel-night = Ställ in kvällen
button-cancel-this-week = Ställ in den här veckan
button-cancel-all-weeks = Ställ in alla veckor

## Refusals

refused-night-none = Ingen spelkväll är planerad i den här kanalen. En moderator kan planera en med det här kommandot.
refused-night-no-threads = En spelkväll behöver trådar till sina bord. Planera den i en vanlig textkanal, på en server som har lagt till boten.
refused-night-in-thread = En spelkväll skapar egna trådar, så planera den i kanalen som den här tråden hör till.
refused-night-over = Den kvällen är slut eller inställd, eller så gäller utkastet inte längre.
refused-night-begun = Första partiet har börjat, så planen går inte längre att ändra.
refused-night-full = Kvällen är full: den rymmer { $limit } personer.
refused-night-last-game = Kvällens sista parti har redan börjat.
refused-night-not-in = Du är inte med på den här spelkvällen.
refused-night-they-are-not-in = Hen är inte med på den här spelkvällen.
refused-night-removed = En moderator har tagit bort dig från den här kvällen.
refused-night-remove-self = Vill du gå själv trycker du på **Lämna** i kvällens meddelande.
refused-night-too-few = Minst två personer måste ha checkat in.
refused-night-past = Den tiden har passerat. Tryck på **Ändra tid**.
refused-night-pace = En spelkväll spelas i snabbt eller normalt tempo, så att inget bord låter de andra vänta.
refused-too-many-nights = Servern har redan { $limit } spelkvällar, utkast inräknade. Ställ in en av dem först.
refused-not-at-arranged = På en spelkväll behåller bordet sina platser och sitt tempo. Den som kommer sent går med i nästa parti från kvällens meddelande.
refused-not-your-table = Du har ingen plats vid det här bordet. `/hollywood night` visar var du hör hemma.
