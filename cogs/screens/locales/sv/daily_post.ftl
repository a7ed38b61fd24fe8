## The daily post. It stays in the channel, so only its button may say "today".

daily-post-about = En omgång, ett försök och samma kort för alla. Givens par är { $count } poäng.
daily-post-last-start = Sista chans att börja: { $when }.
daily-post-best = Bäst { $date }
daily-post-streaks = Sviter { $date }
daily-post-finished = Klara med den här given
daily-post-more = { $count } till
button-play-todays = Spela dagens giv
button-deals-board = Topplista

## Its page, for managers

button-daily-post = Dagligt inlägg och tidszon
server-zone-title = Tidszon
server-zone-is = Servern följer **{ $zone }**, där klockan nu är { $time }.
server-zone-field = Zonens namn eller största stad, på engelska
server-zone-examples = Stockholm, Helsinki, Europe/London, UTC
button-change-zone = Byt tidszon
daily-post-title = Dagligt inlägg
daily-post-help = Ett tyst meddelande om dagen, med dagens giv, de bästa från förra given, sviter och vilka som är klara. Det upphör av sig självt efter { $count } inlägg i rad utan att någon har spelat.
daily-post-never-on = **Av.** Välj en kanal för att slå på det.
daily-post-off = **Av.**
daily-post-on = **På.** Nästa inlägg i { $channel }: { $when }, din tid.
daily-post-deal-ends = Den given går att börja på fram till { $when }. Given byts vid midnatt UTC, vilket klockslag du än väljer.
daily-post-unplayed = **Har upphört av sig självt,** efter { $count } inlägg i rad utan att någon här spelade.
daily-post-no-channel = **Har upphört,** eftersom kanalen är borta. Välj en annan för att slå på det igen.
daily-post-lacks = ⚠️ Boten kan inte skriva i { $channel }, där den saknar { $names }. Tillåt det, eller välj en annan kanal.
daily-post-refused = ⚠️ Discord avvisade det senaste inlägget. Se över kanalens behörigheter och serverns AutoMod-regler.
daily-post-in-doubt = ⚠️ Discord bekräftade aldrig det senaste inlägget. Det skickas inte igen, eftersom det då kunde bli dubbelt.
daily-post-pick-channel = Välj en kanal
daily-post-pick-hour = Välj ett klockslag
daily-post-hour = Kl. { $time } ({ $zone })
button-daily-post-on = Slå på
button-daily-post-off = Stäng av
refused-daily-post-channel = Välj en av serverns textkanaler.
