## Pauses and roll calls

paused = ⏸️ **Paused.** Any player can resume. Otherwise the game expires { $when }.
paused-halted = ⏸️ **Paused by a moderator.** From { $start } any player can resume. Otherwise the game expires { $when }.
paused-deserted = ⏸️ **Paused, since everyone is away.** It waits for a player to come back, or expires { $when }.
paused-roll = 📣 **Roll call.** The game is waiting for { $names }.
players = { $count } players
paused-on-turn = **{ $name }** is next to play.
paused-on-your-turn = You are next to play.
ping-roll = { $mention }, the game is about to go on after its break. Are you back?
roll-is-called = The players have been called. The game goes on when they are back.
button-i-am-back = I'm back
button-go-on = Go on without them
button-wait-on = Keep waiting
news-go-on-proposed = { $to }, { $name } proposed to go on without those who had not come back.
news-waited = { $to }, your proposal to go on without the others did not get enough votes.
news-went-on = { $to }, the game went on, with the computer playing your cards. You can take them back until it ends.
refused-no-roll = The game is not waiting for anyone to come back.
refused-nobody-to-resume = Every player is away, so the game cannot go on until one of them comes back. `/hollywood end` closes it.

## Votes

vote-end = 🏳️ **{ $name }** wants to end the game.
vote-pace = ⏱️ **{ $name }** wants another pace. { $pace }.
vote-go-on = ▶️ **{ $name }** wants to go on, with the computer in the empty seats.
vote-missing = { $count ->
    [one] One more player has to agree.
   *[other] { $count } more players have to agree.
}
vote-needs-everyone = It takes a majority, and everyone has to be here.
vote-closes = The vote closes { $when }.
vote-closes-without = The vote closes { $when }, without the absent.
vote-carried = The game goes on { $when }.
button-withdraw-proposal = Withdraw my proposal
news-end-proposed = { $to }, { $name } proposed to end the game. Anyone who stays away is not counted.
news-asked = { $to }, { $name } asked for a computer's seat.
news-over = { $to }, your game is over.

## The pace

button-pace = Pace
button-pace-yes = Change the pace
button-pace-no = Keep the pace
pace-title = Change the pace
pace-by-vote = Choose a pace, and the others vote on it. A quicker one needs everyone to be here.
pace-at-once = Nobody else has a vote now, so your choice applies at once.
pace-voted = Your vote for the new pace is counted.
pace-now = ⏱️ { $pace }.
pace-declined = You want to keep the pace.
news-pace-proposed = { $to }, { $name } proposed another pace. { $pace }.
news-pace-kept = { $to }, your proposal to change the pace did not get enough votes.
news-pace-changed = { $to }, the pace was changed. { $pace }.
plan-new-pace = 🗓️ **Your plan ended** when the pace was changed.
refused-same-pace = The game already has that pace.
refused-other-pace-proposed = Another pace has been proposed. That vote has to close first.
refused-often-pace = You have proposed a pace twice this round.
