## Pauses and roll calls

paused = ⏸️ **Pausat.** Vilken spelare som helst kan fortsätta. Annars stängs partiet { $when }.
paused-halted = ⏸️ **Pausat av en moderator.** Från { $start } kan vilken spelare som helst fortsätta. Annars stängs partiet { $when }.
paused-deserted = ⏸️ **Pausat, eftersom alla är borta.** Partiet väntar på att någon kommer tillbaka, annars stängs det { $when }.
paused-roll = 📣 **Upprop.** Partiet väntar på { $names }.
players = { $count } spelare
paused-on-turn = **{ $name }** står på tur.
paused-on-your-turn = Du står på tur.
ping-roll = { $mention }, dags att fortsätta partiet efter uppehållet. Säg till när du är tillbaka!
roll-is-called = Spelarna har kallats. Partiet fortsätter när de är tillbaka.
button-i-am-back = Jag är tillbaka
button-go-on = Fortsätt utan dem
button-wait-on = Vänta lite till
news-go-on-proposed = { $to }, { $name } föreslog att ni fortsätter utan dem som inte hade kommit tillbaka.
news-waited = { $to }, ditt förslag att fortsätta utan de andra fick inte tillräckligt många röster.
news-went-on = { $to }, partiet fortsatte och datorn tog över korten. Du kan ta tillbaka dem så länge det pågår.
refused-no-roll = Partiet väntar inte på att någon ska komma tillbaka.
refused-nobody-to-resume = Alla spelare är borta, så partiet kan inte fortsätta förrän någon av dem kommer tillbaka. Stäng det med `/hollywood end`.

## Votes

vote-end = 🏳️ **{ $name }** vill avbryta partiet.
vote-pace = ⏱️ **{ $name }** vill byta tempo. { $pace }.
vote-go-on = ▶️ **{ $name }** vill fortsätta, med datorn på de tomma platserna.
vote-missing = { $count ->
    [one] En spelare till måste säga ja.
   *[other] { $count } spelare till måste säga ja.
}
vote-needs-everyone = Det krävs en majoritet, och att alla är här.
vote-closes = Omröstningen stänger { $when }.
vote-closes-without = Omröstningen stänger { $when }. Frånvarande räknas inte.
vote-carried = Partiet fortsätter { $when }.
button-withdraw-proposal = Ta tillbaka förslaget
news-end-proposed = { $to }, { $name } föreslog att partiet avbryts. Den som håller sig borta räknas inte.
news-asked = { $to }, { $name } bad om en dators plats.
news-over = { $to }, partiet är slut.

## The pace

button-pace = Tempo
button-pace-yes = Byt tempo
button-pace-no = Behåll tempot
pace-title = Byt tempo
pace-by-vote = Välj ett tempo, så röstar de andra om det. Ett snabbare kräver att alla är här.
pace-at-once = Ingen annan får rösta just nu, så ditt val gäller direkt.
pace-voted = Din röst för det nya tempot är räknad.
pace-now = ⏱️ { $pace }.
pace-declined = Du vill behålla tempot.
news-pace-proposed = { $to }, { $name } föreslog ett annat tempo. { $pace }.
news-pace-kept = { $to }, ditt förslag att byta tempo fick inte tillräckligt många röster.
news-pace-changed = { $to }, partiet fick ett nytt tempo. { $pace }.
plan-new-pace = 🗓️ **Din plan tog slut** när tempot ändrades.
refused-same-pace = Partiet har redan det tempot.
refused-other-pace-proposed = Ett annat tempo har redan föreslagits. Den omröstningen måste bli klar först.
refused-often-pace = Du har föreslagit ett tempo två gånger den här omgången.
