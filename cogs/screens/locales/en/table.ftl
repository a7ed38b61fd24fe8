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
suit-0 = spades
suit-1 = hearts
suit-2 = clubs
suit-3 = diamonds
card-in-suits = { $rank } of { $suits }
run-with-jokers = { $run }, joker as { $ranks }
many-of-rank = { $number ->
    [1] aces
    [2] twos
    [3] threes
    [4] fours
    [5] fives
    [6] sixes
    [7] sevens
    [8] eights
    [9] nines
    [10] tens
    [11] jacks
    [12] queens
   *[13] kings
}
list-and = { $others } and { $last }
list-or = { $others } or { $last }
card-range = { $first } to { $last }
you = You
cards = { $count ->
    [one] 1 card
   *[other] { $count } cards
}
points = { $count } points
points-short = { $count } pts
computer = Computer { $number }
human = human
host = host
forgotten = A former player

## Goals and house rules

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
pace-daily = Daily: 24 hours a turn, steals by wish list
pace-alone = You have no turn limit while you are alone with computers.
level-easy = Easy computers
level-normal = Normal computers
level-hard = Hard computers
language-host = The host's language
setup-help = Each choice applies at once, and shows in the lobby.
defaults-help = New tables here start with these. A host can change them in the lobby.

## The lobby and the table

lobby-pitch = Collect sets and runs, and empty your hand. Lowest score wins.
lobby-seats = { $count ->
    [one] 1 of { $most } seats taken. Wait for a friend, or add a computer.
   *[other] { $count } of { $most } seats taken. The host deals.
}
lobby-kept = ⏳ These seats are kept for the last game's players. The wait ends { $when }, or when all have answered.
lobby-length = About { $count } minutes
lobby-days = About { $count ->
    [one] 1 day
   *[other] { $count } days
}, if everyone plans ahead and looks four times a day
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
ping-reminder = { $mention }, it's still your turn.
ping-round = { $mention }, a new round has been dealt.
ping-expiry = { $mention }, this table closes { $when } unless a player presses a button.
ping-lobby-expiry = { $mention }, this table closes { $when } unless it is dealt.
did-took = { $name } took { $cards }
did-stole = { $name } stole { $cards }
did-laid-down = { $name } laid down
did-melded = { $name } laid a new meld
did-laid-off = { $name } laid off { $cards }
did-swapped = { $name } swapped { $cards } for a joker
did-discarded = { $name } discarded { $cards }
did-undid = { $name } took cards back from the table
did-reshuffled = The discards were shuffled into a new stock
did-timed-out = { $name } ran out of time, so the computer played
recap-took = took { $cards }
recap-stole = stole { $cards }
recap-laid-down = laid down
recap-melded = laid a new meld
recap-laid-off = laid off { $cards }
recap-swapped = swapped { $cards } for a joker
recap-discarded = discarded { $cards }
recap-undid = took cards back
recap-timed-out = ran out of time
recap-missed = **You** ran out of time, so the computer { $deeds }
steals-left = { $count ->
    [one] 1 steal left
   *[other] { $count } steals left
}
your-steals = { $count ->
    [one] You have 1 steal left.
   *[other] You have { $count } steals left.
}
log-pile = The discard pile, newest last
log-took = Took { $cards }
log-stole = Stole { $cards }
log-discarded = Discarded { $cards }
log-nothing = Nothing yet
game-finished = **The game is over.** The final standings are below.
game-ended = **The game was ended** without a winner.
game-expired = **The game expired,** since nobody came back to it. It has no winner.

## Scores

round-won = **{ $name }** went out.
round-blocked = The round was blocked, so everyone scores their hand.
sheet-line = **{ $name }** +{ $points } → **{ $total }**
sheet-left = Left with { $cards }
totals = Totals · { $totals }
scores-title = { $count ->
    [0] Scores
    [one] Scores after 1 round
   *[other] Scores after { $count } rounds
}
scores-none = No round has finished yet.
was-away = away at the end
standing-idle = Away at the end, and so placed last.
standing-left = Left the game, and so placed last.
standing-stood-in = Played under half of this seat's turns, which earns no win and no rise in rating.
standing-late = Sat in after the deal, and so not rated.
standing-removed-another = Removed a player from their own game, which earns no win and no rise in rating.
standing-gave = Left their seat for good, which is placed last: { $names }
winners = { $count ->
    [one] { $names } wins!
   *[other] { $names } share the win!
}
seat-of = The seat of { $name }
seat-taken-by = { $name }'s seat
alt-chart = Line chart: { $title }.
alt-melds = The melds on the table.
alt-meld = number { $number }, { $cards }
chart-totals = Points after each round
you-went-out = 🎉 You went out in round { $number }, and scored 0.
you-were-left = Round { $number } cost you **{ $count } points**.
seat-was-left = Round { $number } was over before you took this seat, and cost it **{ $count } points**.
