## Leaderboards and history

games = { $count ->
    [one] 1 game
   *[other] { $count } games
}
wins = { $count ->
    [one] 1 win
   *[other] { $count } wins
}
rating = rating { $rating }
average = { $average } per round in { $count } standard games
points-total = { $count ->
    [one] { $total } points in 1 round played ({ $average } per round)
   *[other] { $total } points in all { $count } rounds played ({ $average } per round)
}
unranked = ranked after { $count } standard games played in full
unranked-closed = not ranked: fewer than { $count } standard games played in full
unrated = not rated: that takes two people who were dealt in
sort-wins = Most wins
sort-rating = Highest rating
sort-average = Fewest points per round in standard games
period-all = All time
period-month = This month
period-season = Season { $number }
board-people = Games with other people
board-solo = Alone against computers
against-people = Games with other people
against-easy = Alone against easy computers
against-normal = Alone against normal computers
against-hard = Alone against hard computers
board-empty = Nobody has a place on this board.
board-closed = This period is over.
board-not-you-people = Play a game with other people from the deal to the end to get a place here.
board-not-you-solo = Finish a game alone against computers to get a place here.
board-not-you-average = A place here takes { $count } standard games played in full.
board-hides-you = A moderator has hidden you from the leaderboards here.
stats-none = No finished game counts for this player here yet.
stats-scope = All time, in finished games. Points, rounds and steals count only rounds that the player played.
stats-best = Best standard game played in full: **{ $count } points**
stats-rounds-won = Rounds won: **{ $count }** of { $total }
stats-steals = Steals: **{ $count }**
stats-rating = Rating: **{ $rating }**
stats-averages = Average points per round
stats-averages-scope = Only in games with the standard rounds, all six or some of them, and standard card values.
stats-round = Round { $number }: **{ $average }**
chart-rating = Rating, game by game
history-title = Past games
history-none = No games have been played here yet.
history-finished = finished
history-ended = ended early, no winner
history-expired = expired, no winner

## Export

export-results-csv = Results as CSV, file { $part }: one row for each seat in each game.
export-results-xlsx = Results for Excel, file { $part }: one row for each seat in each game.
export-nights-csv = Game nights as CSV, file { $part }: one row for each player in each game.
export-nights-xlsx = Game nights for Excel, file { $part }: one row for each player in each game.
refused-export-busy = The bot is busy with another export. Try again in a moment.
refused-no-workbook = The CSV is complete, but the export for Excel could not be finished. The bot's host can see why in the log.

## Seasons

season-confirm = **Start season { $number }?** The leaderboard starts afresh, and the bot announces it here with any podium from the old season. Earlier seasons and the all-time board stay as they are.
season-started = Season { $number } has begun.
season-unannounced = Season { $number } has begun, but the bot could not announce it here. The old season is under `/hollywood leaderboard`.
season-over = Season { $number } is over
podium-more = The list goes on in the leaderboard.

## Posting to the channel

button-post = Post to channel
posted = Posted to the channel.
posted-by = Posted by { $name }
refused-posted-lately = That is too soon after the last post. Try again { $when }.
refused-not-posted = Discord did not confirm the post. If it is not in the channel, try again in a moment.

## Hiding

command-hide = Hide a player from the leaderboards, or show them again (moderators)
option-hidden = Who is to be hidden? Leave it out to see those who are
button-hidden = Hidden players
pick-hide = Hide a player (moderators)
pick-unhide = Show a player again
hidden = A hidden player
hidden-done = The player is hidden.
hidden-undone = The player is no longer hidden.
hidden-about = A hidden player is left off the leaderboards and podiums, and has no name in statistics or past games. Their games still count, and the export has their name. Messages that are already posted stay as they are.
hidden-none = Nobody is hidden here.
refused-no-records = Nothing is stored about that player here.
refused-they-are-hidden = A moderator has hidden that player's statistics.
refused-you-are-hidden = A moderator has hidden you from the leaderboards, so you cannot post them or your statistics.
