## The daily post. It stays in the channel, so only its button may say "today".

daily-post-about = One round, one try, and the same cards for everyone. Par is { $count } points.
daily-post-last-start = Last chance to begin: { $when }.
daily-post-best = Best on { $date }
daily-post-streaks = Streaks on { $date }
daily-post-finished = Finished this deal
daily-post-more = { $count } more
button-play-todays = Play today's deal
button-deals-board = Board

## Its page, for managers

button-daily-post = Daily post and time zone
server-zone-title = Time zone
server-zone-is = This server goes by **{ $zone }**, where it is now { $time }.
server-zone-field = The zone's name, or its main city in English
server-zone-examples = Stockholm, New York, Europe/London, UTC
button-change-zone = Change time zone
daily-post-title = Daily post
daily-post-help = One silent message a day, with the daily deal, the last deal's best, streaks and who has finished. It stops by itself if nobody plays for { $count } posts in a row.
daily-post-never-on = **Off.** Choose a channel to turn it on.
daily-post-off = **Off.**
daily-post-on = **On.** Next post in { $channel }: { $when }, your time.
daily-post-deal-ends = Its deal can be begun until { $when }. Deals change at midnight UTC, whatever the hour here.
daily-post-unplayed = **Stopped by itself,** since nobody here played for { $count } posts in a row.
daily-post-no-channel = **Stopped,** since its channel is gone. Choose another to turn it on.
daily-post-lacks = ⚠️ The bot cannot post in { $channel }, where it lacks { $names }. Allow that, or choose another channel.
daily-post-refused = ⚠️ Discord refused the last post. Check the channel's permissions and the server's AutoMod rules.
daily-post-in-doubt = ⚠️ Discord never confirmed the last post. It is not sent again, since that could double it.
daily-post-pick-channel = Choose a channel
daily-post-pick-hour = Choose an hour
daily-post-hour = At { $time } ({ $zone })
button-daily-post-on = Turn on
button-daily-post-off = Turn off
refused-daily-post-channel = Choose one of this server's text channels.
