## The hand panel

panel-lobby = You are seated. After the deal, **My hand** shows your cards.
panel-idle = You were away, so the computer is playing your cards. Come back before the game ends, or you are placed last.
panel-handed = The others asked the computer to play your cards. Your seat is still yours.
panel-left = You have left, and the computer has your seat. Come back before the game ends, or you are placed last.
end-confirm-away = End the game? The other players are away and get no vote, so it ends at once. There will be no winner.
overrule-confirm = **End the game without a vote?** There will be no winner, and the channel is told that you did it.
end-confirm-agree = Agree to end the game? Your vote may decide it, and there will be no winner.
close-game = **End the game in this channel?** There will be no winner, and it cannot be undone.
close-lobby = **Close the table in this channel?** Everyone loses their seat.
close-again = The game has moved on since you were asked, so nothing was ended.
close-other = This channel has a table too.
what-ends = { $where } · { $names }
not-dealt-yet = Not dealt yet
your-melds = Your melds
hand-title = Your hand
hand-worth = Your hand would cost you { $count } points.
group-set = Set
group-run = Run
group-set-finished = Finished set
group-run-finished = Finished run
group-fits = Fits
group-kept = Keep
group-rest = Spare
hand-lacks = { $count ->
    [one] One more: { $cards }
   *[other] { $count } more. Best: { $cards }
}
hand-ready = **You have the goal!**
hand-strays = You have the melds, but the whole hand must go down. { $count ->
    [one] One spare card too many.
   *[other] { $count } spare cards too many.
}
goal-down = Empty your hand
turn-ends = Ends { $when }.
hand-no-new-melds = You are down, and may start no new meld. So { $cards } can only go on melds that are on the table.
hand-shedding = You need no goal: empty your hand by laying off on any meld.
sorted-by-suit = Sorted by suit.
sorted-by-rank = Sorted by rank.
prompt-draw = 👉 **Your turn.** Draw, or take { $card }.
prompt-draw-helps = 👉 **Your turn.** Take { $card }: it helps.
prompt-draw-useless = 👉 **Your turn.** Draw: { $card } does not help.
prompt-draw-weak = 👉 **Your turn.** Draw: { $card } helps too little.
prompt-draw-trade = 👉 **Your turn.** Take { $card }, to replace { $other }.
prompt-discard = 👉 **Discard.**
prompt-discard-spare = 👉 **Discard**, ideally { $cards }.
prompt-lay-or-discard = 👉 **Discard** a card, or lay some first.
prompt-swap = 👉 **Swap** for a joker, or discard a card.
you-picked-up = New: { $card }.
prompt-lay-down = 👉 **Lay down**, or discard a card.
prompt-lay-off = 👉 **Lay off**, or discard a card.
doubt-fits = **{ $card } can be laid off.** Discard it anyway?
doubt-meld = **{ $card } is part of a finished meld.** Discard it anyway?
doubt-joker = **A joker can stand for any card.** Discard it anyway?
held-discard = ⏳ Your discard of { $card } is held while the others may steal { $upcard }. It is then played by itself.
held-out = ⏳ Your last move is held while the others may steal { $upcard }. Then you go out.
steal-open = You may steal { $card }, with an extra card from the stock.
steal-helps = 👉 **Steal** { $card }? It helps your hand, but brings an extra card.
steal-costly = You could use { $card }, but passing looks better: a steal leaves you two more cards to get rid of.
steal-time = The table waits up to { $seconds } s.
steal-claimed = 🕵️ You have claimed { $card }. It is yours unless someone before you in turn wants it. Pass withdraws the claim.
steal-passed = You have passed on { $card }.
seat-claimed = 🕵️ Your seat has claimed { $card }. Pass withdraws the claim.
seat-passed = Your seat has passed on { $card }.
seat-held = ⏳ Your seat's move is held while the others may steal { $upcard }. It is then played by itself.
claim-won = 🕵️ You stole { $card } and got { $extra } with it.
claim-lost = { $name } was before you in turn and got { $card }.
claim-void = { $name } was on turn and took { $card }, so your claim lapsed.
choose-title = Lay down: meld { $step } of { $count }
choose-set = Choose { $size } cards of one rank.
choose-set-long = Choose { $size } or more cards of one rank.
choose-run = Choose { $size } cards in a row, in one suit.
choose-run-long = Choose { $size } or more cards in a row, in one suit.
choose-joker = Which run do you mean?
wishes-help = The chosen cards are claimed for you whenever they are discarded this round. Your choice in the top list lasts the whole game. Each steal brings an extra card.
wishes-help-plain = The chosen cards are claimed for you whenever they are discarded this round. Each steal brings an extra card.
wish-standing = { $count ->
    [0] Only the cards chosen below
    [one] Also whatever brings me nearer the goal: 1 steal a round
   *[other] Also whatever brings me nearer the goal: { $count } steals a round
}
more-title = This table
end-confirm = Propose ending the game? A majority of the others has to agree, not counting anyone who stays away, and there will be no winner. To get out alone, leave instead.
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

hint-take-nearer = **Take** { $cards }: { $count ->
    [0] it completes your melds.
    [one] you then lack only 1 card.
   *[other] you then lack { $count } cards, one fewer than now.
}
hint-take-fits = **Take** { $cards }: you can lay it off on meld { $count }.
hint-take-lengthens = **Take** { $cards }: it finds a place in your melds, and in this round every card needs one.
hint-take-later = **Take** { $cards }: you can lay it off once you are down.
hint-take-swaps = **Take** { $cards }: it can be swapped for the joker in meld { $count }.
hint-take-chances = **Take** { $cards }: { $count } of the cards that you have not seen will then help, instead of { $total }.
hint-take-cheaper = **Take** { $cards }: the trade takes { $count ->
    [one] 1 point
   *[other] { $count } points
} out of your hand.
hint-take-partner = **Take** { $cards }: it goes with { $others }.
hint-take-better = **Take** { $cards }: it is likely to serve you better than a card from the stock.
hint-then-discard = Then discard { $card }.
hint-then-lay-down = Then lay down.
hint-draw-anyway = **Draw**: { $cards } helps too little. Of the { $total } cards that you have not seen, { $count ->
    [0] none helps outright, but one may suit your hand better.
    [one] 1 helps.
   *[other] { $count } help.
}
hint-draw = **Draw**: { $cards } does not help. Of the { $total } cards that you have not seen, { $count ->
    [0] none does either.
    [one] 1 does.
   *[other] { $count } do.
}
hint-draw-ready = **Draw**: you have the goal already, and do not need { $cards }.
hint-steal-nearer = **Steal** { $cards }: { $count ->
    [0] it completes your melds, which is worth the extra card.
    [one] you then lack only 1 card, which is worth the extra one.
   *[other] you then lack { $count } cards, one fewer than now, which is worth the extra one.
}
hint-steal-fits = **Steal** { $cards }: you can then lay off { $count } of your cards.
hint-steal-lengthens = **Steal** { $cards }: it finds a place in your melds, which is worth the extra card.
hint-steal-later = **Steal** { $cards }: you can lay it off once you are down, and the extra card may help.
hint-steal-chances = **Steal** { $cards }: { $count } of the cards that you have not seen will then help, instead of { $total }.
hint-steal-partner = **Steal** { $cards }: it goes with { $others }, which is worth the extra card.
hint-steal-better = **Steal** { $cards }: two more cards are likely to do your hand more good than harm.
hint-pass-useless = **Pass**: { $cards } does not help, and stealing would leave you with { $count } cards.
hint-pass-costly = **Pass**: { $cards } helps, but not enough to be worth having { $count } cards to get rid of.
hint-lay-down = **Lay down** { $cards }: that takes { $count } points out of your hand.
hint-lay-off = **Lay off** { $cards }: that takes { $count } points out of your hand.
hint-swap = **Swap** { $cards } for the joker in meld { $count }: you can then lay off more.
hint-discard-last = **Discard** { $cards }, and you go out.
hint-discard-spare = **Discard** { $cards }: no meld of yours needs it, and it would cost you { $count } points.
hint-discard-dear = **Discard** { $cards }: it would cost you { $count } points, and { $name } has only { $total ->
    [one] 1 card left.
   *[other] { $total } cards left.
}
hint-discard-safe = **Discard** { $cards }. Hold on to { $others }, which could help { $name }.
hint-discard-chances = **Discard** { $cards }: { $count } of the cards that you have not seen will then help, against { $total } if you discard { $others }.
hint-discard-lone = **Discard** { $cards }: unlike { $others }, it goes with no other card of yours.
hint-discard-scarce = **Discard** { $cards }: of the cards that you have not seen, { $count ->
    [0] none goes
    [one] 1 goes
   *[other] { $count } go
} with it, against { $total } with { $others }.
hint-discard-collected = **Discard** { $cards }. { $name } has picked up a card that goes with { $others }, so you may get to lay that off.
hint-discard-least = **Discard** { $cards }: no meld of yours needs it, and you will miss it least.
hint-discard-stuck = **Discard** { $cards }: { $others } is nearer to being laid off.
hint-discard-needed = **Discard** { $cards }: it has its use, but you will miss it least, and it could cost you { $count } points.
