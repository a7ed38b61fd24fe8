# What a host reads in a terminal. The portal's own labels stay in English.

setup-no-terminal = Guiden ställer frågor och behöver därför en terminal. Kör den i en sådan, eller ange DISCORD_TOKEN själv: se .env.example.
setup-portal =
    Välkommen till Hollywood! Skapa först en egen app hos Discord. Det är gratis.

    1. Öppna { $portal } och logga in.
    2. Tryck på New Application, döp appen till Hollywood, kryssa i rutan och
       tryck på Create.
    3. Välj Bot i menyn till vänster. Tryck på Reset Token, bekräfta och tryck på Copy.

    Din token är botens lösenord. Visa den inte för någon.
setup-again =
    Det finns redan en sparad token. Behöver du en ny öppnar du din app på
    { $portal }, väljer Bot och trycker på Reset Token.
setup-paste = Klistra in din token och tryck på Enter. Den syns inte:
setup-paste-or-keep = Tryck på Enter för att behålla din token, eller klistra in en ny. Den syns inte:
setup-where = Din token finns på sidan Bot: tryck på Reset Token och sedan på Copy.
setup-pasted-application-id =
    Det där är appens Application ID, inte dess token.
    { setup-where }
setup-pasted-public-key =
    Det där är appens Public Key, inte dess token.
    { setup-where }
setup-pasted-client-secret =
    Det där ser ut som appens Client Secret, inte dess token.
    { setup-where }
setup-pasted-link =
    Det där är en länk, inte en token.
    { setup-where }
setup-pasted-unknown =
    Det där är inte en hel token. En sådan har ungefär 70 tecken och två punkter.
    { setup-where }
setup-pasted-nothing = Inget klistrades in. Prova att högerklicka i fönstret, eller Ctrl+Skift+V. På en Mac trycker du Cmd+V.
setup-checking = Kontrollerar din token hos Discord...
setup-accepted = Din token fungerar. Den hör till appen { $name }.
setup-rejected =
    Discord godtar inte denna token. Bara den senaste gäller.
    Öppna din app på { $portal }.
    { setup-where }
setup-unreachable = Det gick inte att kontrollera din token hos Discord ({ $reason }). Är datorn uppkopplad?
setup-try-again = Tryck på Enter för att försöka igen, eller Ctrl+C för att avbryta.
setup-go-on = Tryck på Enter för att fortsätta.
setup-saved = Din token är sparad i { $file }. Dela aldrig den filen.
setup-not-saved =
    Det gick inte att spara din token i { $file } ({ $reason }).
    Se efter att det finns plats på disken och att du får ändra filer i mappen.
setup-overridden =
    Varning: DISCORD_TOKEN finns också som miljövariabel, och den går före filen.
    Den här gången används din sparade token. Ta bort variabeln, annars används
    fel token vid nästa start.
setup-endpoint =
    Appen har en Interactions Endpoint URL. Discord skickar alla kommandon och tryck
    dit, så inget når fram till Hollywood. Om ett annat program behöver adressen
    skapar du i stället en ny app för Hollywood.
setup-endpoint-remove = Ska adressen tas bort? Skriv ja eller nej:
setup-endpoint-kept =
    Ingen kan spela förrän fältet Interactions Endpoint URL är tomt. Det finns här:
    { $page }
setup-code-grant =
    Boten går inte att bjuda in så länge Requires OAuth2 Code Grant är på.
    Stäng av det på den här sidan och tryck på Save Changes:
    { $page }
setup-offer = Guiden kan göra det här med appen:
setup-offer-icon = Ge den Hollywoods ikon.
setup-offer-description = Ge den en kort beskrivning.
setup-offer-integration_types_config = Lägga till det boten behöver på en server i appens installationsval.
setup-offer-accept = Vill du det? Skriv ja eller nej:
setup-changed = Klart.
setup-not-changed = Discord bekräftade inte ändringen ({ $reason }). Kör guiden senare för att försöka igen.
setup-no-guild-install =
    Boten går inte att bjuda in till en server förrän du kryssar i Guild Install här:
    { $page }
setup-done =
    Till sist bjuder du in boten. Öppna länken och välj din server:

    { $link }

    Skriv sedan /hollywood start i en kanal. Boten startar nu och är igång så länge
    det här fönstret är öppet. Ctrl+C stoppar den.
setup-stopped = Guiden avbröts. Du kan köra den igen när du vill.
setup-stopped-saved = Guiden avbröts, men din token är sparad. Kör guiden igen för att göra resten.
setup-app-description = Hollywood är ett svenskt rummyspel i sex omgångar, för 2 till 8 personer eller datorspelare. Skriv /hollywood start för att spela.

certificates-macos =
    Python kan inte kontrollera Discords certifikat. På en Mac beror det oftast på att
    Pythons egna certifikat inte är installerade. Öppna Program i Finder, sedan
    Python { $version }, och dubbelklicka på Install Certificates.command.
    Starta därefter Hollywood igen.
certificates-clock =
    Discords certifikat gäller inte vid den tid som datorns klocka visar.
    Ställ in rätt datum och tid och starta Hollywood igen.
certificates-other =
    Python kan inte kontrollera Discords certifikat. Uppdatera datorns certifikat
    (på Linux paketet ca-certificates) och starta Hollywood igen. Det kan också bero
    på ett antivirusprogram eller ett nätverk som granskar trafiken.
