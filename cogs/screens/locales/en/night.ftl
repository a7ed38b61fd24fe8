## A game night's message

command-night = Plan a game night with several tables (moderators), or see the one in this channel
option-when = When it starts, such as Friday 19:00, tomorrow 7pm or in 30 min
option-games = How many games everyone plays
night-title = Game night
night-thread = Game night · table { $number }
night-event = Hollywood game night
night-event-about = Cards at several tables, with standings and a podium. Sign up in { $link }
night-limit = Time limit: { $count } min a game
night-no-limit = No time limit
night-once = Just once
night-weekly = Every week
night-pitch = Sign up, and you are pinged to check in { $count } minutes before the start.
night-nobody-yet = Nobody has signed up yet.
night-signed-up = **Signed up ({ $count }):** { $names }
night-here = ✅ **Here ({ $count }):** { $names }
night-not-here = ⏳ **Not checked in ({ $count }):** { $names }
night-latecomers = **Joining the next game ({ $count }):** { $names }
night-check-in = **Check-in is open.** Press **I'm here** to get a seat. The cards are dealt { $when }, if at least two are here.
night-break = **A short break.** Game { $number } is dealt { $when }, if at least two are here.
night-waiting = **Waiting for two to be here.** Press **I'm here** to play. Without two, the night is called off { $when }.
night-waiting-again = **Waiting for two to be here.** Press **I'm here** to play. Without two, the night ends { $when }, with these standings.
night-game-of = Game { $number } of { $total }
night-table-opening = opening…
night-table-playing = playing
night-table-round = round { $number }/{ $total }
night-table-done = ✅ done
night-no-threads = ⚠️ Discord refuses to make a thread. A moderator should give the bot **Create Public Threads** here. It keeps trying, and gives up { $when }.
night-standings = Standings
night-standings-help = The highest total wins the night.
night-tie-break = Equal points are settled by games won, then by fewer card points per round.
night-more = And { $count } more.
night-winners = { $count ->
    [one] { $names } wins the night!
   *[other] { $names } share the night's win!
}
night-many-winners = { $count } players share the night's win!
night-no-winner = The night is over
night-podium-alt = The podium.
night-ended-cancelled = A moderator cancelled this night.
night-ended-too-few = It was called off, since fewer than two people were here.
night-ended-missed = It was called off, since the bot was offline when it was to start.
night-ended-no-threads = It was called off, since the bot could not make threads for its tables.
night-series-goes-on = It still repeats every week.
night-series-stopped = It no longer repeats, since two nights in a row were called off.

## Its pings

night-call-check-in = 🌙 Check in for game night: press **I'm here** to get a seat.
night-call-check-in-again = 🌙 Are you still there? Press **I'm here** to get a seat in game night's next game.
night-call-moved = 🌙 Game night was moved to { $when }.
night-call-removed = 🌙 A moderator removed you from game night.
night-call-played = 🏆 Game night is over. Thanks for playing!
night-call-cancelled = 🌙 Game night was cancelled.
night-call-too-few = 🌙 Game night was called off: too few were here.
night-call-missed = 🌙 Game night was called off: the bot was offline.
night-call-no-threads = 🌙 Game night was called off: the bot could not make threads.

## At its tables

news-seated = { $to }, this is your table, and the cards are dealt.
news-last-round = ⏱️ The time limit ran out, so this round became the last.
time-limit = ⏱️ The round that is being played at { $when } is the last.
way-home = 🌙 Game night is in { $place }.

## For each player

night-how = Everyone who checks in is seated at a table of about four, which has its own thread.
night-how-later = After the first game, you meet those near you in the standings.
night-how-limit = At the time limit, a table's current round is its last.
night-how-points = A game gives up to { $count } points, by the share of your opponents that you beat. A tie counts as half. You get none if you are away at its end, or if the computer played most of your turns.
night-you-out = You are not taking part in this night.
night-you-signed-up = ✅ You are signed up. You will be pinged { $count } minutes before the start, to check in.
night-you-expected = ⏳ You get a seat in the next game only if you check in.
night-you-here = ✅ You are checked in. You will be pinged to your table when the next game is dealt.
night-you-opening = Your table is being opened. You will be pinged there.
night-you-seated = Your table is in { $place }.
night-you-asked-on = When this game is over, you will be asked to check in for the next.
night-you-left-table = You no longer play in this game, and are seated again only if you ask.
night-you-done = No more games will be dealt. The podium comes when every table is done.
night-you-left = You have left the night, and will not be seated again. Your points stand.
night-you-finish = You will not be seated again after this game. Your table is in { $place }.
night-you-removed = A moderator has removed you from this night.
night-confirm-leave = **You are in a game.** If you leave now, the computer plays your cards, and that game gives you no points.
night-none-played = No game night has been played here.

## For the organiser

night-draft = Plan a game night
night-draft-help = Only moderators see this until it is posted. Times that you type are read in { $zone }, and shown in each reader's own time.
night-form-time = When?
night-form-example = Friday 19:00, 8 Jan 7pm, in 30 min
night-form-zone = Time zone, such as London or New York
night-organiser-count = Checked in for game { $number }: { $count } of { $total }
night-pick-player = Choose a player
night-posted = 🌙 The night is on! To play yourself, use its message below. To change the plan, press **More** there and then **Organise**.
night-confirm-move = **Move the night to { $when }?** Everyone who has signed up is pinged.
night-only-this-week = Later weeks keep their time.
night-confirm-early = **Start now?** Those who have signed up are pinged, and get { $count } minutes to check in. You can deal sooner.
night-confirm-last = **Make game { $number } the last?** The podium comes as soon as its tables are done.
night-confirm-end = **End the night here?** No more games are dealt, and the podium comes at once.
night-confirm-cancel = **Cancel the night?** Everyone who has signed up is told.
night-confirm-cancel-begun = **Cancel the night?** Its standings are lost, and there is no podium.
night-games-go-on = Games that are running can be played out.
night-confirm-remove = **Remove { $name } from this night?** They are told, cannot join it again, and lose any seat to the computer. Their points stand. If you play at their table, that game gives you no points.
night-done-move = The night has been moved.
night-done-early = Check-in is open.
night-done-deal = The tables are being opened.
night-done-last = This game is the last.
night-done-once = The night will not be repeated.
night-done-remove = The player has been removed.
night-done-played = The night is over. The podium follows in the channel.
night-done-cancelled = The night has been cancelled.
night-done-cancelall = The night has been cancelled, and will not be repeated.
night-done-unseen = The draft has been thrown away.

button-sign-up = Sign up
button-i-am-here = I'm here
button-join-next = Join next game
button-all-standings = All standings
button-nights = Game nights
button-organise = Organise
button-leave-now = Leave now
button-leave-after = After this game
button-change-time = Change time
button-post-night = Post sign-up
button-start-early = Start early
button-open-check-in = Open check-in
button-deal-now = Deal now
button-last-game = Make this the last game
button-end-night = End the night here
button-yes-last = No more games
button-stop-weekly = Stop repeating
button-remove-player = Remove player
button-move-night = Move it
button-cancel-night = Cancel the night
button-cancel-this-week = Cancel this week
button-cancel-all-weeks = Cancel all weeks

## Refusals

refused-night-none = No game night is planned in this channel. A moderator can plan one with this command.
refused-night-no-threads = A game night needs threads for its tables. Plan it in an ordinary text channel, on a server that has added the bot.
refused-night-in-thread = A game night makes threads of its own, so plan it in the channel that this thread belongs to.
refused-night-over = That night is over or called off, or its draft has lapsed.
refused-night-begun = The first game has been dealt, so the plan can no longer be changed.
refused-night-full = The night is full: it takes { $limit } people.
refused-night-last-game = The night's last game has already been dealt.
refused-night-not-in = You are not taking part in this night.
refused-night-they-are-not-in = They are not taking part in this night.
refused-night-removed = A moderator has removed you from this night.
refused-night-remove-self = To go yourself, press **Leave** on the night's message.
refused-night-too-few = At least two people must have checked in.
refused-night-past = That time has passed. Press **Change time**.
refused-night-pace = A night is played at fast or normal pace, so that no table keeps the others waiting.
refused-too-many-nights = This server already has { $limit } game nights, drafts included. Cancel one first.
refused-not-at-arranged = At game night, a table keeps its seats and its pace. Latecomers join the next game from the night's message.
refused-not-your-table = You have no seat at this table. `/hollywood night` shows where you stand.
