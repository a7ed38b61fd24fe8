## Commands

command-hollywood = Play Hollywood, a Swedish rummy in six rounds
command-start = Open a table in this channel
command-hand = Show your cards
command-table = Bring the table to the bottom of the channel
command-scores = Show the scores so far
command-leave = Leave the table. The computer keeps your seat, and you can come back
command-pause = Pause the game (host)
command-resume = Resume a paused game
command-end = End the game without a winner. The other players get a vote
command-rules = Learn to play
command-settings = Your settings, and the server's defaults
command-leaderboard = This server's best players
command-stats = A player's statistics
command-history = Score sheets from past games
command-export = Download all results as CSV (moderators)
command-season = Start a new season and keep the old one (moderators)
command-forget = Delete everything that is stored about you
option-computers = How many computer players to seat
option-pace = How long a turn may take
option-language = The table's language
option-player = Whose statistics? Leave it out for your own

## Cards and counts

joker = joker
rank-1 = ace
rank-11 = jack
rank-12 = queen
rank-13 = king
card-0 = { $rank } of spades
card-1 = { $rank } of hearts
card-2 = { $rank } of clubs
card-3 = { $rank } of diamonds
any-rank = { $number ->
   *[other] any { $rank }
}
new = new
list-and = { $others } and { $last }
list-or = { $others } or { $last }
cards = { $count ->
    [one] 1 card
   *[other] { $count } cards
}
points = { $count } points
points-short = { $count } pts
computer = Computer { $number }
host = host
forgotten = A former player

## Goals and house rules

goal-1 = Two sets
goal-2 = One set and one run of four
goal-3 = Two runs of four, in different suits
goal-4 = Three sets
goal-5 = Three runs of three, in different suits
goal-6 = Two sets and a run of four, whole hand at once
round-title = Round { $number } of { $count }
round-title-short = Round { $number } ({ $step } of { $count })
standard = Standard rules, six rounds
house-rules = House rules: { $rules }
house-rounds = { $count ->
    [one] Round { $rounds } only
   *[other] Rounds { $rounds }
}
house-jokers = { $count ->
    [0] No jokers
    [one] 1 joker per deck
   *[other] { $count } jokers per deck
}
house-steals = { $count ->
    [0] No stealing
    [one] 1 steal each per round
   *[other] { $count } steals each per round
}
house-early-lay-off = Lay off before being down
house-joker-swap = Swap a run's joker for its card
steals-unlimited = Unlimited steals
pace-fast = Fast: 30 s a turn, 5 s to steal
pace-normal = Normal pace: 90 s a turn, 10 s to steal
pace-relaxed = Relaxed: no turn limit, 60 s to steal
level-easy = Easy computers
level-normal = Normal computers
level-hard = Hard computers
language-host = The host's language
setup-help = Each choice applies at once, and shows in the lobby.
defaults-help = New tables on this server start with these. A host can change them in the lobby.

## Buttons

button-join = Join
button-leave = Leave
button-deal = Deal
button-add = Add computer
button-remove = Remove one
button-short = Short game
button-full = Full game
button-house-rules = House rules
button-how = How to play
button-hand = My hand
button-play-turn = Play my turn
button-come-back = Join again
button-draw = Draw
button-take = Take { $card }
button-steal = Steal
button-pass = Pass
button-lay-down = Lay down
button-lay-down-and-off = Lay down + lay off { $cards }
button-choose = Choose cards
button-lay-off = Lay off { $card } on meld { $meld }
button-lay-off-all = Lay off all { $count } cards
button-swap = Swap { $card } for the joker in { $meld }
button-undo = Undo
button-discard-anyway = Discard { $card } anyway
button-meld-done = Done
button-start-over = Start over
button-hint = Hint
button-wishes = Wish list
button-wish-missing = Wish for what I lack
button-clear = Clear
button-by-suit = Sort cards by suit
button-by-rank = Sort cards by rank
button-more = More
button-back = Back
button-to-hand = To my hand
button-cancel = Cancel
button-scores = Scores
button-settings = Settings
button-defaults = Server defaults
button-pause = Pause
button-resume = Resume
button-hand-over = Let the computer take over
button-end = End the game
button-agree = Agree to end
button-play-on = Play on
button-rematch = Rematch
button-leaderboard = Leaderboard
button-previous = ‹ Previous
button-next = Next ›
button-forget = Delete my data
button-season = Start season { $number }
joker-as = as { $cards }
end-low = low
end-high = high

## Selects

pick-level = Computer level
pick-rounds = Rounds to play
pick-jokers = Jokers
pick-steals = Steals
pick-extras = Extra rules: none
pick-pace = Pace
pick-language = Language
pick-cards = Choose cards: { $first } to { $last }
pick-lay-off = Lay off a card…
pick-discard = Discard a card: { $first } to { $last }
pick-suit-0 = ♠︎ Spades
pick-suit-1 = ♥︎ Hearts
pick-suit-2 = ♣︎ Clubs
pick-suit-3 = ♦︎ Diamonds, and the joker
pick-sort = Order
pick-period = Period
pick-board = Kind of game

## The lobby and the table

lobby-pitch = Collect sets and runs, steal the cards you need, and empty your hand first. The lowest score wins.
lobby-seats = { $count ->
    [one] 1 of { $most } seats taken. Wait for a friend, or add a computer.
   *[other] { $count } of { $most } seats taken. The host deals when everyone is in.
}
lobby-ended = This table is closed. Open a new one with `/hollywood start`.
lobby-expired = Nobody dealt, so this table has closed. Open a new one with `/hollywood start`.
you-left-lobby = You have left the table.
are-down = ✅ Down: { $names }
last-card = ⚠️ **1 card left!**
seat-idle = away, computer plays
seat-handed = computer plays
seat-left = left, computer plays
pile-upcard = Upcard { $card }
pile-dead = No upcard
pile-empty = The discard pile is empty
stock = Stock { $count }
turn-of = It's **{ $name }**'s turn.
turn-held = **{ $name }** has played. Last chance to steal!
deadline = Time is up { $when }.
ping = { $mention }, it's your turn.
paused = ⏸️ **Paused.** Any player can resume. Otherwise the game expires { $when }.
paused-deserted = ⏸️ **Paused, since everyone is away.** It goes on when a player comes back, or expires { $when }.
end-vote = 🏳️ **{ $name }** wants to end the game. { $count ->
    [one] One more player has to agree.
   *[other] { $count } more players have to agree.
}
did-took = { $name } took { $cards }
did-stole = { $name } stole { $cards }
did-laid-down = { $name } laid down
did-laid-off = { $name } laid off { $cards }
did-swapped = { $name } swapped { $cards } for a joker
did-discarded = { $name } discarded { $cards }
did-undid = { $name } took cards back from the table
did-reshuffled = The discards were shuffled into a new stock
did-timed-out = { $name } ran out of time, so the computer played
game-finished = **The game is over.** The final standings are below.
game-ended = **The game was ended** without a winner.
game-expired = **The game expired** after 14 days without a move. It has no winner.

## Scores

round-won = **{ $name }** went out.
round-blocked = The round was blocked, so everyone scores their hand.
sheet-line = { $name }: +{ $points } → **{ $total }**
scores-title = { $count ->
    [0] Scores
    [one] Scores after 1 round
   *[other] Scores after { $count } rounds
}
scores-none = No round has finished yet.
was-away = left the game
winners = { $count ->
    [one] { $names } wins!
   *[other] { $names } share the win!
}
chart-totals = Points after each round
you-went-out = 🎉 You went out in round { $number }, and scored 0.
you-were-left = Round { $number } cost you **{ $count } points**: { $cards }

## The hand panel

panel-lobby = You are seated. Your cards appear here when the host deals.
panel-idle = You were away, so the computer is playing your cards. Your seat is still yours.
panel-handed = The others asked the computer to play your cards. Your seat is still yours.
panel-left = You have left, and the computer has your seat. Come back before the game ends, or you are recorded as last.
panel-moved = Your hand has moved to a newer message.
your-melds = Your melds
hand-title = Your hand
hand-worth = worth { $count }
group-set = Set
group-run = Run
group-fits = Fits
group-rest = Spare
hand-lacks = { $count ->
    [one] One more: { $cards }
   *[other] { $count } more to go. Look for { $cards }
}
hand-ready = **You have the goal!**
hand-strays = You have the melds, but the whole hand must go down. { $count ->
    [one] One spare card too many.
   *[other] { $count } spare cards too many.
}
hand-down = You are down. Empty your hand by laying off on any meld.
sorted-by-suit = Sorted by suit.
sorted-by-rank = Sorted by rank.
prompt-draw = 👉 **Your turn.** Draw from the stock or take the upcard.
prompt-discard = 👉 **Discard** a card.
prompt-blue = Blue ones are spare.
prompt-lay-down = 👉 **Lay down** your goal.
prompt-lay-off = 👉 **Lay off** what fits.
prompt-or-discard = Or end your turn with a discard:
doubt-fits = **{ $card } can be laid off.** Discard it anyway?
doubt-joker = **A joker can stand for any card.** Discard it anyway?
held-discard = ⏳ Your discard of { $card } is held while the others may steal { $upcard }. It is then played by itself.
held-out = ⏳ Your last move is held while the others may steal { $upcard }. Then you go out.
steal-open = You may steal { $card }, with an extra card from the stock.
steal-helps = **{ $card } helps your hand!** Steal it, with an extra card from the stock?
steal-whole-hand = Careful: in this round the extra card has to join a meld too.
steal-time = The table waits up to { $seconds } s.
steal-claimed = 🕵️ You have claimed { $card }. It is yours unless someone before you in turn wants it. Pass withdraws the claim.
steal-passed = You have passed on { $card }.
claim-won = 🕵️ You stole { $card } and got { $extra } with it.
claim-lost = { $name } was before you in turn and got { $card }.
claim-void = { $name } was on turn and took { $card }, so your claim lapsed.
choose-title = Lay down: meld { $step } of { $count }
choose-set = Choose { $size } cards of one rank.
choose-set-long = Choose { $size } or more cards of one rank.
choose-run = Choose { $size } cards in a row, in one suit.
choose-run-long = Choose { $size } or more cards in a row, in one suit.
choose-joker = Which run do you mean?
wishes-help = These are claimed for you whenever they are discarded this round. Each steal brings an extra card.
more-title = This table
end-confirm = Propose ending the game? A majority of the others has to agree, and there will be no winner. To get out alone, leave instead.
end-confirm-alone = End the game? There will be no winner.
end-voted = { $count ->
    [one] The game ends if one more player agrees. To get out alone, leave instead.
   *[other] The game ends if { $count } more players agree. To get out alone, leave instead.
}
end-declined = You want to play on.
handover-voted = { $count ->
    [0] The computer takes over until they are back.
    [one] The computer takes over if one more player asks for it.
   *[other] The computer takes over if { $count } more players ask for it.
}

## Hints

hint-take-nearer = **Take** { $cards }: it brings you nearer the goal.
hint-take-fits = **Take** { $cards }: it fits a meld on the table.
hint-take-better = **Take** { $cards }: it suits your hand better than a card you hold.
hint-draw = **Draw** from the stock: it is a better bet than { $cards }.
hint-steal = **Steal** { $cards }: it is worth the extra card.
hint-pass-useless = **Pass**: { $cards } does too little for your hand.
hint-pass-costly = **Pass**: { $cards } helps, but not enough to be worth an extra card.
hint-lay-down = **Lay down**: you have the goal, and cards on the table cost you nothing.
hint-lay-off = **Lay off** { $cards }: each card you shed takes you nearer going out.
hint-swap = **Swap** { $cards } for the joker in meld { $meld }: the joker fits more places.
hint-discard-spare = **Discard** { $cards }: your hand has the best chances without it.
hint-discard-dear = **Discard** { $cards }: someone may go out soon, and it would cost you points.
hint-discard-safe = **Discard** { $cards }: your other spare cards could help the next player.

## Settings and privacy

settings-title = Your settings
settings-wait = When should the table wait for you to steal or pass?
settings-look = Your hand
wait-always = Always
wait-helps = When the card helps me
wait-never = Never
look-pictures = Cards as pictures
look-text = Text only, for screen readers
cancelled = Nothing was changed.
forget-confirm = **Delete your data on every server?** Your name, results, ratings and settings go for good, and a computer takes any seat you have. The other players keep their results.
forget-done = Your data has been deleted.
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-attach-files = Attach Files
permission-embed-links = Embed Links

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

## The rules

page-of = Page { $page } of { $count }
rules-this-table = **This table** · { $rules }
rules-basics-title = The idea
rules-basics =
    You get ten cards. Be the first to get rid of them all. Cards that are left cost points, and after six rounds the **lowest total wins**.
    You get rid of cards by making **melds**:
    - A **set** is three cards of one rank, such as three sevens. Their suits (♠︎ ♥︎ ♣︎ ♦︎) do not matter.
    - A **run** is cards in a row, in one suit. The ace is low or high, but a run never wraps around.
    - A **joker** stands for any card. A set may have one. A run may have two, never side by side.

    Each round has a **goal**. In round 1 it is two sets, of different ranks.
rules-turn-title = A turn
rules-turn =
    Press **My hand**. Only you see it, and it shows what you can do.
    1. **Draw** a hidden card from the *stock*, or **Take** the *upcard*, which lies face up. Your new card is marked ✨.
    2. **Lay down** if you hold the whole goal. You are then *down*.
    3. Once down, **Lay off**: add cards to anyone's numbered melds.
    4. **Discard** one card by pressing it. The blue ones are those you can spare.

    The round ends when a hand is empty. Not sure what to do? Press **Hint**.
rules-stealing-title = Stealing
rules-stealing =
    When it is not your turn, you may **Steal** the newest discard, unless it is your own. You get an extra card from the stock with it.
    - The player on turn has first right. If they take the card, your claim lapses at no cost.
    - If several claim it, it goes to the nearest in turn order. Being quick does not help.
    - The table waits for you when the card helps your hand. **Pass** lets it go on.
    - The **Wish list** claims cards for you.
rules-rounds-title = The six rounds
rules-rounds =
    In rounds 1 to 5 you lay down exactly the goal, and lay off the rest later. Sets can grow past three, and runs at either end.
    In **round 6** there is no laying off. Your whole hand goes down at once, with at most one card left to discard, so its melds may be longer.
rules-points-title = Points
rules-points =
    Whoever goes out scores 0. The others score the cards in their hands. A tie for the lowest total is shared.
    An empty stock is refilled from the discards. A round is **blocked**, and everyone scores their hand, if the cards run out, if everyone is down and nothing can fit, or after 300 turns.
rules-readings-title = Where families differ
rules-readings =
    Hollywood is played in many ways. Here:
    - You lay off only once you are down yourself. A house rule allows it earlier.
    - The runs of round 3 have four cards each, in different suits.
    - The runs of round 5 have three cards when laid, and may then grow.
    - The melds of round 6 may be longer than their goal, so that a thief can finish.
    - Two decks and four jokers are used, or three decks and six jokers for 7 or 8 players.
example-set = Sets
example-run = Runs
example-lay-down = Laying down two sets
example-lay-off = Laying off a card on a set
example-steal = A pair and a stolen card make a set
example-5 = 2 to 9: 5 points each
example-10 = 10, jack, queen, king: 10 points each
example-top = Ace: 15 points. Joker: 25 points

## Refusals

refused-already-dealt = The cards have already been dealt. You can join the next game.
refused-already-down = You are already down. Lay off on the melds instead.
refused-already-drawn = You have already picked up a card this turn.
refused-already-seated = You already have a seat.
refused-bug = Something went wrong on our side. The game is safe; please try again.
refused-card-covered = Too late: that card is no longer on top.
refused-card-gone = Too late: that card has been taken.
refused-channel-abandoned = Everyone has left the game in this channel. Close it with `/hollywood end`, then start a new one.
refused-channel-busy = This channel already has a table. Find it with `/hollywood table`, or start one in another channel or a thread.
refused-does-not-fit = That card does not fit there. That meld needs { $either }.
refused-draw-first = Draw or take a card first.
refused-goal-unmet = Those melds are not this round's goal.
refused-host-only = Only the host can do that.
refused-managers-only = That takes the Manage Server permission.
refused-meld-full = That run is complete, from ace to ace.
refused-moderators-only = Only moderators can do that. It takes Manage Messages, Manage Channels or Manage Server.
refused-move-held = You have already made your move. It is played when the steal window closes.
refused-no-computers = There is no computer player to remove.
refused-no-handover = That seat cannot be handed to the computer now.
refused-no-hint = There is nothing for you to decide right now.
refused-no-such-joker = No joker stands for { $cards } there.
refused-no-such-meld = That meld is not on the table.
refused-no-swaps = Swapping jokers is not allowed at this table.
refused-no-table = There is no table in this channel. Open one with `/hollywood start`.
refused-not-dealt = The cards have not been dealt yet.
refused-not-down = You have to lay down your goal first.
refused-not-in-hand = You do not hold { $cards }.
refused-not-saved = The bot could not reach its storage, so nothing has changed. Please try again in a moment.
refused-not-seated = You are not playing at this table.
refused-not-your-turn = It is not your turn.
refused-nothing-fits = None of your cards fits a meld.
refused-nothing-to-settle = No steal is waiting to be settled.
refused-nothing-to-undo = There is nothing to undo. Draws, steals and discards are final.
refused-paused = The game is paused. Any player can resume it.
refused-permissions = The bot lacks { $names } in this channel. Ask someone who manages the server to allow it.
refused-rematch-players = Only that game's players can call a rematch. Open a table with `/hollywood start`.
refused-round-over = That was meant for a round that is over. Here is your new hand.
refused-run-gap = That run needs { $cards }.
refused-run-jokers = A run can have at most two jokers.
refused-run-jokers-adjacent = Two jokers cannot lie side by side in a run.
refused-run-order = The cards of that run are not in order.
refused-run-size = That run needs { $size } cards.
refused-run-suits = The cards of a run must all be of one suit.
refused-run-too-long = A run goes from ace to ace at most.
refused-run-twice = A run cannot have { $cards } twice.
refused-same-rank = Your sets must be of different ranks.
refused-same-suit = Your runs must be in different suits.
refused-servers-only = Hollywood is played in a server's channels.
refused-set-jokers = A set can have only one joker.
refused-set-ranks = The cards of a set must all be of one rank.
refused-set-size = That set needs { $size } cards.
refused-stale = Things had already moved on, so that click changed nothing.
refused-steal-limit = You have no steals left this round.
refused-steal-no-stock = The stock has no extra card to go with a steal.
refused-steal-on-turn = It is your turn, so there is nothing to steal. Draw or take instead.
refused-steal-own-discard = You cannot steal your own discard.
refused-table-closed = That table is closed. Open a new one with `/hollywood start`.
refused-table-full = All { $seats } seats are taken.
refused-too-fast = You are clicking too fast. Wait a minute and try again.
refused-too-few = It takes two to play. Wait for a friend, or add a computer.
refused-too-many-tables = This server has reached its limit of open tables ({ $limit }). Finish or end one first.
refused-unknown-control = That control no longer works. Use `/hollywood hand` or `/hollywood table` to get fresh ones.
refused-whole-hand = In round 6 the whole hand goes down, with at most one card to discard. That leaves { $cards }.
refused-wrong-channel = That control belongs to a table in another channel.
refused-you-left = You have left this game. Press **My hand** to come back.

## The practice table

demo-guest = Guest
