## The practice table

demo-guest = Gäst
demo-latecomer = Eftersläntrare
demo-switch = Spela som

## SimCord's own words. The English must be exactly SimCord's, since the page finds them by it.

page-only-you = Bara du kan se det här
page-edited = (redigerat)
page-edited-at = Redigerat { $text }
page-used = { $text } använde
page-thinking = Tänker…
page-draft = Ditt val
page-apply = Klar
page-cancel = Avbryt
page-select = Välj ett alternativ
page-select-many = Välj ett eller flera alternativ
page-clear = Töm valet
page-at-least-one = Välj minst ett alternativ.
page-at-least = Välj minst { $text } alternativ.
page-at-most = Välj högst { $text } alternativ.
page-busy = Vänta tills ditt förra tryck är klart.
page-older = Visa äldre meddelanden
page-newer = Nyare meddelanden
page-latest = Nya meddelanden · hoppa till det senaste
page-write = Skriv i #{ $text }
page-message = Meddelande
page-send = Skicka
page-send-key = Skicka meddelandet (Enter)
page-commands = Kommandon
page-commands-loading = Hämtar kommandon
page-commands-failed = Kommandona går inte att hämta
page-commands-exit = Avbryt kommandot
page-optional-one = +1 valfritt
page-optional = +{ $text } valfria
page-options-more = +{ $text } till
page-options-add = + alternativ
page-options-left = +{ $text } alternativ
page-options = ALTERNATIV
page-options-matching = ALTERNATIV SOM MATCHAR { $text }
page-options-all = ALTERNATIV
page-options-none = Inget alternativ matchar
page-members = MEDLEMMAR
page-required = Fältet måste fyllas i.
page-out-of-range = Värdet är för stort eller för litet.
page-invalid = Ange ett giltigt värde.
page-unlisted = Välj ett av alternativen.
page-media-loading = Hämtar bilden…
page-image = Bild
page-zoom = Förstora bilden
page-fit = Visa hela bilden
page-image-close = Stäng bilden
page-image-original = Öppna originalet
page-download = Hämta { $text }
page-closed = Kanalen är inte tillgänglig
