## Seats that change hands

asks-to-sit-in = 🙋 **{ $name }** ber om en dators plats. Vilken spelare som helst kan svara.
asked-to-sit-in = Du har bett att få hoppa in. Säger en spelare ja får du den bäst placerade datorns hand och poäng, och blir pingad. Partiet påverkar inte din rating. Ångra dig med `/hollywood leave`.
seat-offered = Du har erbjudit **{ $name }** din plats. Tackar hen ja räknas det som att du lämnar partiet. Tills dess är platsen din.
offer-withdrawn = Du har tagit tillbaka erbjudandet och behåller din plats.
seat-given-up = Du avstår från platsen.
you-paused = Du har pausat partiet.
you-resumed = Partiet är inte pausat nu.
you-dealt = Du har delat ut korten.
you-removed = Du har tagit bort **{ $name }** från bordet.

## What the channel is told

news-away = { $to }, tiden gick ut två gånger, så datorn tog över dina kort. Den som fortfarande är borta när partiet slutar placeras sist.
news-handed = { $to }, de andra bad datorn att spela dina kort. Du kan ta tillbaka dem när du vill.
news-idled = { $to }, efter 12 timmar bad { $name } datorn att spela dina kort. Den som fortfarande är borta när partiet slutar placeras sist.
news-vote-failed = { $to }, ditt förslag att avbryta partiet röstades ner.
news-vote-lapsed = { $to }, ditt förslag att avbryta partiet gick ut utan tillräckligt många röster.
news-vote-passed = { $to }, partiet avbröts, som du föreslog.
news-let-in = { $to }, { $name } släppte in dig. Du fick en dators hand och poäng.
news-turned-away = { $to }, { $name } släppte inte in dig den här gången.
news-offered = { $to }, { $name } erbjöd dig sin plats, med hand och poäng.
news-lapsed = { $to }, din fråga eller ditt erbjudande om en plats gick ut utan något ja.
news-declined = { $to }, { $name } ville inte ha din plats.
news-given = { $to }, { $name } tog över din plats.
news-rematch = { $to }, { $name } begärde revansch!
news-thread = { $to }, här är ditt bord.
news-call = { $to }, { $name } söker spelare till Hollywood!
news-paused = Pausat av { $name }.
news-dealt = Moderatorn { $name } delade ut.
news-halted = Moderatorn { $name } pausade.
news-resumed = Moderatorn { $name } lät partiet fortsätta.
news-removed = { $to } togs bort från bordet av moderatorn { $name }.
ended-by = Det gjorde { $name }, som moderator.
news-ended = Partiet avbröts av moderatorn { $name }.

## Several tables

tables-title = Öppna bord
tables-none = Det finns inget öppet bord som du kan se. Öppna ett med `/hollywood start`.
tables-lobby = Väntar på given, { $count } av { $most } platser
tables-paused = pausat
tables-yours = **ditt bord**
tables-your-turn = 👉 **din tur**
tables-free-seat = har en datorplats
tables-more = Och { $count } till.
thread-name = Hollywood med { $name }
thread-opened = 🎬 **{ $name }** öppnade ett bord i { $thread }.
rematch-seated = Du har en plats i revanschen, i { $place }.
refused-rematch-begun = Revanschen har redan börjat, i { $place }.
thread-skipped = Serverns bord öppnas i trådar, men ditt öppnades här i stället.
instead-channel-busy = Kanalen har redan ett bord. Hämta det med `/hollywood table`, eller be om en plats med `/hollywood join`. Du kan också öppna ett eget:
instead-channel-abandoned = Alla har lämnat partiet i den här kanalen. Stäng det med `/hollywood end`, eller öppna ett eget:
instead-table-full = Alla platser vid bordet är tagna eller reserverade. Du kan öppna ett eget:
instead-no-free-seat = Partiet har ingen dator vars plats du kan ta. Du kan öppna ett eget bord:
calls-channel = Nya bord öppnas i kanalen
calls-thread = Nya bord öppnas i trådar
calls-role = Roll att kalla på: ingen
calls-role-silent = ⚠️ Rollen går inte att nämna, så ingen aviseras när ett bord här kallar på den. Tillåt alla att @nämna rollen under Serverinställningar → Roller.
calls-role-help = Ett bord som väntar på given kan kalla på den här rollen, högst en gång per { $count } minuter på servern. Rollen måste tillåta att alla nämner den.

## Refusals

refused-called-lately = Rollen kallades för en liten stund sedan. Den kan kallas igen { $when }.
refused-gave-seat = Du har gett bort din plats, och ingen får en annan i samma parti.
refused-had-a-seat = Du har haft en plats i det här partiet, och ingen får se en andra hand.
refused-handover-alone = För att lämna över en plats till datorn krävs en minuts väntan och två av dem som var med från given. En ensam spelare kan göra det efter 12 timmar: { $when }.
refused-host-deals = Bara värden kan dela ut före { $date }. Därefter kan alla spelare göra det, om värden inte hör av sig.
refused-many-asking = Flera ber redan om att få hoppa in. Försök igen när de har fått svar.
refused-no-bots = En plats kan bara ges till en människa.
refused-no-free-seat = Partiet har ingen dator vars plats går att ta.
refused-no-kept-seat = Ingen plats hålls åt dig här.
refused-no-offer = Du har inget erbjudande om en plats här. Ett erbjudande kan gå ut eller tas tillbaka.
refused-no-threads-here = Trådar går bara att skapa i en textkanal på en server som har boten: inte under en meddelandekanal, ett forum eller en privat tråd.
refused-no-voters = De andra spelarna är borta, så det finns ingen som kan rösta.
refused-offer-over = Det erbjudandet gäller inte längre.
refused-offered-another = Hen har redan erbjudits en annan plats.
refused-often-ask = Du har frågat två gånger den här omgången.
refused-often-offer = Du har erbjudit din plats två gånger den här omgången.
refused-often-pause = Du har pausat två gånger den här omgången.
refused-halted = En moderator har pausat partiet. Du kan fortsätta det { $when }.
refused-they-were-removed = En moderator har tagit bort hen från det här bordet.
refused-often-propose = Du har föreslagit det två gånger den här omgången. Vill bara du sluta kan du lämna bordet i stället.
refused-remove-self = Vill du gå själv använder du `/hollywood leave`.
refused-removed = En moderator har tagit bort dig från det här bordet.
refused-request-over = Den frågan är redan besvarad, eller gäller inte längre.
refused-role-everyone = Ett bord kan inte kalla på alla. Välj en roll som folk själva har bett om.
refused-seats-frozen = Ingen plats kan byta ägare under resten av omgången.
refused-seats-kept = Platser hålls åt förra partiets spelare. Du kan dela ut när de har svarat, eller { $when }.
refused-they-had-a-seat = Hen har eller har haft en plats i det här partiet, och ingen får se en andra hand.
refused-they-have-no-seat = Hen har ingen plats vid det här bordet.
refused-thread-failed = Discord skapade inte tråden ({ $reason }).
refused-too-many-lobbies = Du är redan värd för { $limit } bord som väntar på given. Starta eller stäng ett av dem först: `/hollywood tables` visar dem.
refused-vote-over = Den omröstningen är avslutad.
refused-you-may-not-post = Du får inte skriva i den här kanalen, så boten gör det inte åt dig.
