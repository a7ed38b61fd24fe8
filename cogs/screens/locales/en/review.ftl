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
review-covered = Try to find a better move, or tap the grey box for the answer.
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
review-threat = { $name } had only { $count ->
    [one] 1 card
   *[other] { $count } cards
} left.
review-table-melds = { $count ->
    [one] meld { $numbers }
   *[other] melds { $numbers }
}
review-own-meld = your { $cards }
review-difference = The difference: { $cards }.
review-as-good = { $count ->
    [0] No unseen card would have done as much.
   *[other] Only { $count } of the { $total } unseen cards would have done as much.
}
review-as-good-for-free = { $count } of the { $total } unseen cards would have helped too.
review-why-goes-out = You could have gone out on that turn.
review-why-no-lay-down = That takes { $points } points out of your hand.
review-why-no-lay-off = There was room on { $where }, and that takes { $points } points out of your hand.
review-why-joker = A joker can stand for any card, so it is the easiest one to find a use for.
review-why-gave-needed = { $count ->
    [0] With { $card } you had all the melds of your goal. Without it you did not.
   *[other] Your goal needed { $card }: without it you lacked { $number } cards instead of { $count }.
}
review-why-meets-goal = With { $card } you would have met your goal.
review-why-nearer = With { $card } you would have { $count ->
    [0] had all the melds of your goal.
    [one] lacked 1 card instead of 2.
   *[other] lacked { $count } cards instead of { $number }.
}
review-why-more-help = With { $card }, { $count ->
    [one] 1 unseen card
   *[other] { $count } unseen cards
} would bring you nearer your goal. Without it, { $number ->
    [0] none.
   *[other] only { $number }.
}
review-why-better-trade = With { $card } in place of { $better }, { $count ->
    [one] 1 unseen card
   *[other] { $count } unseen cards
} would bring you nearer your goal, instead of { $number }.
review-why-dead-wait = { $better } was waiting for { $either }, and none was left to draw. For { $card }, { $count ->
    [one] 1 card was
   *[other] { $count } cards were
} still unseen.
review-why-partners = { $card } went with your { $cards }, and { $count ->
    [one] 1 unseen card
   *[other] { $count } unseen cards
} could build on that.
review-fewer-partners = For { $better } there { $number ->
    [0] was none.
    [one] was only 1.
   *[other] were only { $number }.
}
review-why-lengthens = { $card } fitted { $where }, and in this round every card needs a place.
review-why-makes-meld = { $card } made a new meld with your { $cards }.
review-why-fits = { $card } fitted { $where }, so there was a place to lay it off.
review-why-fits-after = You held { $cards }, and after that { $card } would have fitted { $where }.
review-why-nearly-fits = { $card } was one card from fitting { $where }. It took only { $cards }, and { $count ->
    [one] 1 was
   *[other] { $count } were
} still unseen.
review-why-frees-joker = { $card } could be swapped for the joker in { $where }.
review-why-opens = { $card } fitted { $where }, and would have let you lay off { $cards } too.
review-why-may-fit = { $name } had picked up { $cards }, so a meld that takes { $card } might soon be laid.
review-why-fed-lay-off = { $name } came next with { $count ->
    [one] 1 card
   *[other] { $count } cards
} left, and could lay off { $card } on { $where }.
review-why-fed-collector = { $name } had picked up { $cards }, and so was likely to want { $card }.
review-why-dear-in-danger = It was time to shed dear cards: { $better } costs { $points } points, and { $card } only { $number }.
review-why-dear-slim = Of { $total } unseen cards, { $helping } would help you, so points came first: { $better } costs { $points }, and { $card } only { $number }.
review-why-dear-spare = You were just as near your goal without { $better }. It costs { $points } points to be left with, and { $card } only { $number }.
review-why-dear-stuck = { $better } fitted no meld. It costs { $points } points to be left with, and { $card } only { $number }.
review-why-dear-far = Your goal was still { $count } cards away, so points mattered more: { $better } costs { $points }, and { $card } only { $number }.
review-why-cheap = { $card } costs only { $points } points to be left with, and an unseen card about { $number }.
review-why-took-no-nearer = { $card } brought you no nearer your goal. Of the { $total } unseen cards, { $count } would have.
review-why-took-no-fit = { $card } fitted no meld. Of the { $total } unseen cards, { $count } did.
review-why-took-dear = { $card } costs { $points } points to be left with, and an unseen card only about { $number }.
review-why-stole-no-nearer = { $card } brought you no nearer your goal, and the steal put about { $points } more points in your hand.
review-why-stole-no-fit = { $card } fitted no meld, and the steal put about { $points } more points in your hand.
review-why-stole-far = Even with { $card } you lacked { $count ->
    [one] 1 card
   *[other] { $count } cards
}, and the steal put about { $points } more points in your hand.
review-why-stole-one-fit = You could lay off { $card }, but it freed none of your cards, and gave you an extra one. Of the { $total } unseen cards, { $count } fitted a meld.
review-why-stole-to-place = In this round every card needs a place in a meld, and the steal gave you { $count } to place instead of { $number }.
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
retry-why-now = About this try: { $reason }
retry-best = That is the hard computer's move.
retry-as-good = That is about as good as the hard computer's move.
retry-hinted = That is the move that Hint would have advised.
retry-like-hint = That is about as good as the move that Hint would have advised.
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
