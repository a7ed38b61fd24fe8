## Whether one is improving

progress-title = Are you improving?
progress-working = Your last games are being gone through. If nothing shows here in a minute, ask again.
progress-later = Your last games could not be gone through just now. Ask again in a while.
progress-scope = Only you see this part, and it is never posted. It is an estimate from finished rounds that you mostly played yourself, here or elsewhere, daily deals apart.
progress-clean = **No clear mistake** was found in your last { $count ->
    [one] game.
   *[other] { $count } games.
}
progress-average = Points lost to mistakes: **{ $average } per round** in your last { $count ->
    [one] game.
   *[other] { $count } games.
}
progress-too-few = It takes at least { $count } games to tell a trend.
progress-unclear = **No clear trend.** Figures also vary by chance, and with the rules and the number of players.
progress-better = **They cost less now:** { $lately } in the last { $count } games, down from { $before } in the { $number } before.
progress-worse = **They cost more now:** { $lately } in the last { $count } games, up from { $before } in the { $number } before.
progress-by-game = Points lost per round in each game, oldest first: { $figures }.
progress-habit = Your commonest mistake: **{ $what }** ({ $count } of { $total }).
progress-habit-tied = One of your commonest mistakes: **{ $what }** ({ $count } of { $total }).
progress-tip = Tip: { $tip }
chart-progress = Points lost per round, game by game
chart-oldest = oldest
chart-newest = newest

lesson-goal = discarding a card that was worth keeping
lesson-points = holding on to costly cards
lesson-feeding = discarding what another player wants
lesson-laying = missing a chance to lay cards
lesson-upcard = choosing wrongly between Take and Draw
lesson-stealing = choosing wrongly between Steal and Pass
lesson-tip-goal = Before you discard, see which cards go together toward the goal, and let go of one that stands alone.
lesson-tip-points = Of two cards that are equally useless, discard the one worth more points, above all once someone has laid down.
lesson-tip-feeding = Note what the others pick up, and check whether the next player could lay off your discard.
lesson-tip-laying = Before you discard, check whether you can lay down or lay off, and keep cards that fit the melds on the table.
lesson-tip-upcard = Take the card if it brings your goal nearer or you can lay it off. Otherwise a draw is usually better.
lesson-tip-stealing = A steal brings an extra card. It pays most for a card that your goal lacks, and least when someone is about to go out.
