## Commands

command-hollywood = Spela Hollywood, ett rummyspel i sex omgångar
command-start = Öppna ett bord i den här kanalen
command-join = Sätt dig vid bordet, eller be om en dators plats i ett parti som har börjat
command-tables = Visa de öppna borden här
command-give = Erbjud någon annan din plats. Det räknas som att du lämnar partiet
command-remove = Ta bort en spelare från bordet (moderatorer)
command-hand = Visa dina kort
command-table = Flytta ner bordet längst ner i kanalen
command-scores = Visa ställningen
command-leave = Lämna bordet. Datorn håller din plats, och du kan komma tillbaka
command-pause = Pausa partiet
command-resume = Fortsätt ett pausat parti
command-end = Avbryt partiet utan vinnare. Spelarna röstar, om du inte är moderator utan plats
command-rules = Lär dig spela
command-settings = Dina inställningar och serverns förval
command-leaderboard = De bästa spelarna här
command-stats = En spelares statistik
command-history = Protokoll från tidigare partier
command-review = Ditt senaste parti: de dyraste besluten, och varje tur med öppna händer
command-daily = Dagens giv: en omgång, med samma kort för alla
command-export = Hämta alla resultat som CSV och för Excel (moderatorer)
command-season = Starta en ny säsong och behåll den gamla (moderatorer)
command-forget = Radera allt som finns sparat om dig
option-computers = Hur många datorspelare som ska vara med
option-pace = Hur lång tid en tur får ta
option-language = Bordets språk
option-thread = Öppna bordet i en egen tråd
option-heir = Vem som ska få din plats
option-removed = Vem som ska tas bort
option-player = Vems statistik? Hoppa över för att se din egen

## Settings and privacy

settings-title = Dina inställningar
settings-wait = När ska bordet vänta på att du tjuvar eller passar?
settings-look = Din hand
sort-by-goal = Sortera korten efter målet
wait-always = Alltid
wait-helps = När kortet hjälper mig
wait-never = Aldrig
look-pictures = Kort som bilder
look-text = Bara text, för skärmläsare
cancelled = Inget har ändrats.
forget-confirm = **Vill du radera dina uppgifter överallt?** Ditt namn, dina resultat, din rating, dina analyser, din svit och dina inställningar försvinner för gott, och en dator tar över dina platser. De andra spelarna behåller sina resultat.
forget-done = Dina uppgifter är raderade.
permission-view-channel = Visa kanal
permission-send-messages = Skicka meddelanden
permission-send-messages-in-threads = Skicka meddelanden i trådar
permission-attach-files = Bifoga filer
permission-embed-links = Bädda in länkar
permission-create-public-threads = Skapa offentliga trådar
