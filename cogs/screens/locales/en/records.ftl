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
average = { $average } per round
points-total = { $count } points in all
unranked = ranked after { $count } standard games
sort-wins = Most wins
sort-rating = Highest rating
sort-average = Fewest points per round
period-all = All time
period-month = This month
period-season = Season { $number }
board-people = Games with other people
board-solo = Alone against computers
board-empty = No finished games here yet. Start one with `/hollywood start`.
board-empty-average = Nobody has finished three standard six-round games here yet.
board-not-you = Finish a game to get a place on this board.
stats-none = No finished games on this server yet.
stats-best = Best six-round game: **{ $count } points**
stats-rounds-won = Rounds won: **{ $count }**
stats-steals = Steals: **{ $count }**
stats-rating = Rating: **{ $rating }**
stats-averages = Average points per round
stats-round = Round { $number }: **{ $average }**
chart-rating = Rating, game by game
history-title = Past games
history-none = No games have been played on this server yet.
history-finished = finished
history-ended = ended early, no winner
history-expired = expired, no winner
export-ready = Results, file { $part }: one row for each seat in each game.
season-confirm = **Start season { $number }?** The leaderboard starts afresh. Earlier seasons and the all-time board stay as they are.
season-started = Season { $number } has begun.
