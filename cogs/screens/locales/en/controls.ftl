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
button-lay-off-all = { $count ->
    [2] Lay off both cards: { $cards }
   *[other] Lay off all { $count } cards: { $cards }
}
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
button-log = Log
button-guide = Guided round
button-guide-begin = Deal me in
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
pick-cards = Choose cards
pick-lay-off = Lay off a card…
pick-discard = Discard a card
pick-suit-0 = ♠︎ Spades
pick-suit-1 = ♥︎ Hearts
pick-suit-2 = ♣︎ Clubs
pick-suit-3 = ♦︎ Diamonds, and the joker
pick-sort = Order
pick-period = Period
pick-board = Kind of game
