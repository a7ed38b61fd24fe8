## Seats that change hands

asks-to-sit-in = 🙋 **{ $name }** asks for a computer's seat. Any player can answer.
asked-to-sit-in = You have asked to sit in. If a player agrees, you get the best-placed computer's hand and score, and a ping. The game is not rated for you. `/hollywood leave` takes the request back.
seat-offered = You have offered your seat to **{ $name }**. If they accept, it counts as leaving the game. Until then the seat is yours.
offer-withdrawn = You have withdrawn the offer, and keep your seat.
seat-given-up = You will not take that seat.
you-paused = You have paused the game.
you-resumed = The game is not paused now.
you-dealt = You have dealt the cards.
you-removed = You have removed **{ $name }** from the table.

## What the channel is told

news-away = { $to }, you ran out of time twice, so the computer took over your cards. Anyone who is still away when the game ends is placed last.
news-handed = { $to }, the others asked the computer to play your cards. You can take them back at any time.
news-idled = { $to }, after 12 hours { $name } asked the computer to play your cards. Anyone who is still away when the game ends is placed last.
news-vote-failed = { $to }, your proposal to end the game was voted down.
news-vote-lapsed = { $to }, your proposal to end the game lapsed without enough votes.
news-vote-passed = { $to }, the game was ended, as you proposed.
news-let-in = { $to }, { $name } let you in. You got a computer's hand and score.
news-turned-away = { $to }, { $name } did not let you in this time.
news-offered = { $to }, { $name } offered you their seat, with its hand and score.
news-lapsed = { $to }, your request or offer for a seat lapsed without a yes.
news-declined = { $to }, { $name } did not want your seat.
news-given = { $to }, { $name } took over your seat.
news-rematch = { $to }, { $name } called a rematch!
news-thread = { $to }, this is your table.
news-call = { $to }, { $name } is looking for players for Hollywood!
news-paused = Paused by { $name }.
news-dealt = Dealt by { $name }, as moderator.
news-halted = Paused by { $name }, as moderator.
news-resumed = Resumed by { $name }, as moderator.
news-removed = { $to } was removed from the table by { $name }, as moderator.
ended-by = { $name } did that, as moderator.
news-ended = The game was ended by { $name }, as moderator.

## Several tables

tables-title = Open tables
tables-none = There is no open table that you can see. Open one with `/hollywood start`.
tables-lobby = Lobby, { $count } of { $most } seats
tables-paused = paused
tables-yours = **your table**
tables-your-turn = 👉 **your turn**
tables-free-seat = has a computer's seat
tables-more = And { $count } more.
thread-name = Hollywood with { $name }
thread-opened = 🎬 **{ $name }** opened a table in { $thread }.
rematch-seated = You have a seat in the rematch, in { $place }.
refused-rematch-begun = The rematch has already begun, in { $place }.
thread-skipped = This server's tables open in threads, but yours had to open here.
instead-channel-busy = This channel already has a table. `/hollywood table` finds it, and `/hollywood join` asks for a seat. Or open your own:
instead-channel-abandoned = Everyone has left the game in this channel. `/hollywood end` closes it. Or open your own:
instead-table-full = Every seat at this table is taken or kept. You can open your own:
instead-no-free-seat = This game has no computer whose seat you could take. You can open your own table:
calls-channel = New tables open in the channel
calls-thread = New tables open in threads
calls-role = Role to call: none
calls-role-silent = ⚠️ This role cannot be mentioned, so a call from here notifies nobody. Under Server Settings → Roles, turn on **Allow anyone to @mention this role**.
calls-role-help = A lobby can call this role, at most once in { $count } minutes on the server. The role has to allow anyone to mention it.

## Refusals

refused-called-lately = The role was called a short while ago. It can be called again { $when }.
refused-gave-seat = You have given your seat away, and nobody gets another in the same game.
refused-had-a-seat = You have had a seat in this game, and nobody may see a second hand.
refused-handover-alone = Handing over a seat takes a minute's wait and two of those who were dealt in. One player can do it alone after 12 hours: { $when }.
refused-host-deals = Only the host can deal before { $date }. After that any player can, if the host stays silent.
refused-many-asking = Several people are already asking to sit in. Try again when they have been answered.
refused-no-bots = A seat can be given only to a person.
refused-no-free-seat = This game has no computer whose seat could be taken.
refused-no-kept-seat = No seat is being kept for you here.
refused-no-offer = No seat is on offer to you here. An offer can lapse, or be withdrawn.
refused-no-threads-here = Threads can be made only in a text channel of a server that has the bot: not under an announcement channel, a forum or a private thread.
refused-no-voters = The other players are away, so there is nobody to vote.
refused-offer-over = That offer no longer stands.
refused-offered-another = They have already been offered another seat.
refused-often-ask = You have asked twice this round.
refused-often-offer = You have offered your seat twice this round.
refused-often-pause = You have paused twice this round.
refused-halted = A moderator has paused the game. You can resume it { $when }.
refused-they-were-removed = A moderator has removed them from this table.
refused-often-propose = You have proposed that twice this round. To get out alone, leave instead.
refused-remove-self = To go yourself, use `/hollywood leave`.
refused-removed = A moderator has removed you from this table.
refused-request-over = That request has been answered, or has lapsed.
refused-role-everyone = A lobby cannot call everyone. Choose a role that people have asked for.
refused-seats-frozen = No seat can change hands for the rest of this round.
refused-seats-kept = Seats are being kept for the last game's players. You can deal when they have answered, or { $when }.
refused-they-had-a-seat = They have, or have had, a seat in this game, and nobody may see a second hand.
refused-they-have-no-seat = They have no seat at this table.
refused-thread-failed = Discord did not make the thread ({ $reason }).
refused-too-many-lobbies = You are already the host of { $limit } lobbies here. Deal or close one first: `/hollywood tables` lists them.
refused-vote-over = That vote is over.
refused-you-may-not-post = You may not write in this channel, so the bot will not post here for you.
