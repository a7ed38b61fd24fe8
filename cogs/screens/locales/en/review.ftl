## The review

commitment = 🔒 Shuffle `{ $code }`
button-review = Review
button-step-through = Step through
button-try-again = Try again
button-another-move = Try another move
button-next-mistake = Next mistake ›
button-download = Download
button-decision = { $number }: { $count } pts
pick-round = Round
pick-turn = Turn
review-found = { $count ->
    [one] The one clear mistake that was found,
   *[other] Your { $count } costliest decisions,
} judged only from what you could see.
review-clean = { $count ->
    [0] You made no move of your own in this game, so there is nothing to judge.
    [one] **No clear mistake** was found in your one move, judged only from what you could see.
   *[other] **No clear mistake** was found in your { $count } moves, judged only from what you could see.
}
review-skipped = The review of your latest daily deal opens { $when }. This is an earlier game.
review-unplayed = You played no turn in your latest game, so this is an earlier one.
review-when = Round { $number }, turn { $count }
review-seat = Seat { $number }
review-cost = { $count ->
    [one] A mistake like this costs about **1 point**.
   *[other] A mistake like this costs about **{ $count } points**.
}
review-did-draw = You drew, and left { $cards }.
review-did-take = You took { $cards }.
review-did-steal = You stole { $cards }.
review-did-pass = You passed on { $cards }.
review-did-discard = You discarded { $cards }.
review-better-draw = The hard computer would have **drawn**, and left { $cards }.
review-better-take = The hard computer would have **taken** { $cards }.
review-better-steal = The hard computer would have **stolen** { $cards }.
review-better-pass = The hard computer would have **passed** on { $cards }.
review-better-discard = The hard computer would have **discarded** { $cards }.
review-better-lay-down = The hard computer would first have **laid down** { $cards }.
review-better-lay-off = The hard computer would first have **laid off** { $cards }.
review-why-no-lay-down = That takes { $number } points out of your hand.
review-why-no-lay-off = That takes { $number } points out of your hand.
review-why-gave-joker = A joker can stand for any card.
review-why-gave-needed = Your goal needed { $card }: without it you lacked { $number ->
    [one] 1 card.
   *[other] { $number } cards.
}
review-why-fed-lay-off = { $name } came next, and could lay off { $card }.
review-why-gave-lay-off = { $card } fitted meld { $number }, so you could have laid it off later.
review-why-fed-collector = { $name } had picked up a card that goes with { $card }.
review-why-kept-dear = You were just as near your goal without { $better }, and it costs { $number ->
    [one] 1 point
   *[other] { $number } points
} more to be left with.
review-why-weaker-discard = It rates { $card } as the better card to keep, going by the cards seen so far.
review-why-left-helpful = That card helped your hand.
review-why-took-unhelpful = That card brought you no nearer, and a draw might have.
review-why-passed-helpful = That card helped your hand enough to be worth the extra one.
review-why-stole-unhelpful = That card brought you no nearer, and left you with { $number } cards.
review-why-stole-costly = That card helped, but too little to be worth having { $number } cards.
review-why-weaker-choice = It rates that as the better chance, going by the cards seen so far.
review-unplayable = This game's record does not agree with its shuffle or the rules, so it cannot be reviewed. Download it, and `hollywood verify` names the line.
record-about =
    The whole game as text, with the shuffle's secret. To check every card, move and score, install Hollywood and run
    `hollywood verify { $file }`
retry-ask-play = **What is your move?** To discard a card, choose it.
retry-ask-pick-up = **Do you draw, or take** { $card }?
retry-ask-steal = **Do you steal** { $card } and get an extra card?
retry-for-practice = This is practice, and changes no score.
retry-draw = Draw
retry-take = Take { $card }
retry-steal = Steal { $card }
retry-pass = Pass
retry-lay-down = Lay down
retry-lay-off = Lay off
retry-then = In the game
retry-now = This time
review-try-draw = You draw, and leave { $cards }.
review-try-take = You take { $cards }.
review-try-steal = You steal { $cards }.
review-try-pass = You pass on { $cards }.
review-try-discard = You discard { $cards }.
review-try-lay-down = You lay down { $cards }.
review-try-lay-off = You lay off { $cards }.
retry-best = That is the hard computer's move.
retry-as-good = That is about as good as the hard computer's move.
retry-hinted = That is the move that Hint would have advised.
retry-better = Better than in the game, but not the best.
retry-same = That is the move you made in the game.
retry-no-better = That is no better than your move in the game.
retry-worse = That is worse than your move in the game.
retry-early = The hard computer would not have begun with that.
retry-no-mistake = That move no longer counts as a mistake.
refused-goal-not-in-hand = You cannot lay down the goal with these cards.
turns-round = Round { $number }
turns-turn = Turn { $number } of { $count }
turns-deal = The deal
turns-first = **{ $name }** begins.
turns-drew = drew { $cards }
turns-stole = stole { $card } and got { $extra }
turns-cut-short = The game stopped here.
refused-nothing-to-review = You have no game to review yet. A review opens when a game is over.
refused-not-your-game = Only those who played that game can see its hands, once it is over and while its record is kept.
refused-no-record = That game began before the bot kept records, so it has only its scores.
refused-no-records-left = Your last game has only its scores. It began before the bot kept records, or ended over { $count ->
    [one] 1 day
   *[other] { $count } days
} ago.
refused-record-lapsed = That game has no record any more. Records are kept for { $count ->
    [one] 1 day.
   *[other] { $count } days.
}
refused-record-damaged = That game's record is damaged. Its scores are safe.
refused-review-closed = Others may still be playing that daily deal. Its review opens { $when }.
refused-reviews-busy = The bot is busy with other reviews. Try again in a moment.
