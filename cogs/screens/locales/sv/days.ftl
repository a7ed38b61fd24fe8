## Plans

button-plan = Planera
button-my-plan = Min plan
button-plan-keep = Kort att behålla
button-plan-cancel = Stoppa planen
button-keep-open = Håll det öppet
pick-let-go = Kort att släppa: inga
pick-first = Sätt ett kort först i kön…
plan-title = Din plan är igång
plan-keeps = **Ta eller behåll:** { $cards }
plan-keeps-advised = **Ta eller behåll:** allt som hjälper din hand
plan-for-now = Just nu främst { $cards }
plan-keeps-also = **Och dessutom:** { $cards }
plan-lets-go = **Släpp då, i den här ordningen:** { $cards }
plan-nothing = inget
plan-help = Andra kort som du drar kastas, men aldrig en joker. Ett kort som målet behöver hoppas över. Planen är hemlig. Den stannar och kallar på dig när du kan lägga kort, när den inte har något att släppa, efter { $count } turer och vid en ny omgång.
plan-advice-on = Allt som hjälper, och korten nedan
plan-advice-off = Bara korten nedan
plan-none = Du har ingen plan nu.
plan-cancelled = Din plan är avstängd.
plan-running = 🗓️ Din plan är igång.
plan-playing = Det är din tur, och din plan spelar den strax.
plan-can-lay = 🗓️ **Din plan stannade,** eftersom det fanns kort att lägga.
plan-no-cards = 🗓️ **Din plan stannade,** eftersom den inte hade något kort att släppa.
plan-no-turns = 🗓️ **Din plan stannade** efter { $count } turer.
plan-new-round = 🗓️ **Din plan tog slut** med förra omgången.
plan-did = Planen { $moves }.
planned-took = tog { $card }
planned-drew = drog { $card }
planned-threw = drog och kastade { $card }
planned-discarded = { " " }och kastade { $card }
refused-no-plans = Planer är till för partier med andra, i lugnt tempo eller dygnstempo.
refused-plan-joker = En plan kastar aldrig en joker.
refused-plan-on-turn = Det är din tur nu, så planen går inte att ändra.
refused-plan-over = Den planen har stannat.

## Outside a server

button-alone = Spela mot datorer
venue-visiting = Hollywood är bara på besök här och kan bara skriva strax efter att någon har tryckt. Därför kommer bordet i kapp vid nästa tryck, det blir inga dagliga påminnelser eller varningar innan det stängs, och om du inte har kunnat få besked om din tur väntar den på dig.
access-refused = ⚠️ Discord lät inte boten skriva här. Partiet fortsätter, men tills det är åtgärdat kommer bordet och pingarna bara när någon har tryckt, och om du inte har kunnat få besked om din tur väntar den på dig.
access-add-bot = Den här servern har inte Hollywoods bot, som behövs för påminnelser och trådar. Någon som sköter servern kan [lägga till den](<{ $link }>).
access-dm = Kontrollera att du inte har blockerat boten, och att dina sekretessinställningar tillåter dess meddelanden.
access-locked = Tråden var låst. En moderator kan låsa upp den.
access-private-thread = I en privat tråd måste boten vara medlem. Nämn den här med @, så läggs den till.
access-voice = I en röstkanals chatt behöver boten också **Anslut**. Be någon som sköter servern att tillåta det.
access-unknown = Be någon som sköter servern att kontrollera att boten får se kanalen och skicka meddelanden i den, och att den inte har fått timeout.
access-back = ✅ Boten kan skriva här igen.
venue-private = Den här servern visar Hollywoods svar bara för dig, så ingen skulle kunna gå med vid ditt bord. Du kan spela ensam här, eller med vänner i ett DM.
venue-private-running = Du har ett parti på gång.
refused-alone-here = Här kan bara du spela.
refused-only-private = Den här servern visar Hollywoods svar bara för dig, så inget kan publiceras här.
