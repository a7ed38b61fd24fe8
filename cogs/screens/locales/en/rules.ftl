## The rules

page-of = Page { $page } of { $count }
rules-this-table = This table
rules-your-table = Your table in another channel
rules-basics-title = The idea
rules-basics =
    You get { $dealt } cards. Be the first to get rid of them all. Cards that are left cost points, and { $count ->
        [one] after the one round
       *[other] after { $count } rounds
    } the **lowest total wins**.
    You get rid of cards by making **melds**:
    - A **set** is three cards of one rank, such as three sevens. Their suits (♠︎ ♥︎ ♣︎ ♦︎) do not matter.
    - A **run** is cards in a row, in one suit. The ace is low or high, but a run never wraps around.
rules-jokers = - A **joker** stands for any card. A set may have one. A run may have two, never side by side.
rules-no-jokers = - This table plays without jokers.
rules-first-goal = Each round has a **goal**. In round { $first } it is { $goal }. The sets of a goal differ in rank.
new-cards-marked = New cards are marked ✨.
rules-turn-title = A turn
rules-turn =
    Press **My hand**. Only you see it, and it shows what you can do.
    1. **Draw** a hidden card from the *stock*, or **Take** the *upcard*, which lies face up.{ $mark }
    2. **Lay down** if you hold the whole goal. You are then *down*.
rules-lay-off = 3. Once down, **Lay off**: add cards to anyone's numbered melds.
rules-lay-off-early = 3. **Lay off**: add cards to anyone's numbered melds. At this table you may do so before you are down.
rules-discard = { $step }. **Discard** one card by pressing it. Your hand shows which you can spare.
rules-discard-plain = { $step }. **Discard** one card by pressing it.
rules-further = At this table, once down, you may also lay **new melds**: any set, or any run of three or more.
rules-round-end-plain = The round ends when a hand is empty.
rules-swap = At this table, once down, you may also **Swap** a card for the joker that stands for it in a run. The joker goes to your hand.
rules-round-end = The round ends when a hand is empty. Not sure what to do? Press **Hint**.
rules-plans = After your turn, **Plan ahead** lets your next turns play themselves, until there is something to decide.
rules-stealing-title = Stealing
rules-stealing =
    When it is not your turn, you may **Steal** the newest discard, unless it is your own. You get an extra card from the stock with it.
    - The player on turn has first right. If they take the card, your claim lapses at no cost.
    - If several claim it, it goes to the nearest in turn order. Being quick does not help.
rules-window = - The table waits for you when the card helps your hand. **Pass** lets it go on.
rules-window-plain = - The table waits a moment for you, whatever the card. **Pass** lets it go on.
rules-no-window = - At this pace the table never waits for a steal.
rules-wishes = - The **Wish list** claims cards for you.
rules-two-seats = - With two players, only a round's first upcard can be stolen.
rules-steal-limit = - At this table each player may steal { $limit ->
    [one] once
    [2] twice
   *[other] { $limit } times
} in a round.
rules-no-stealing = This table plays without stealing. Only the player on turn can take the upcard.
rules-rounds-title = The rounds
rules-some-rounds = Of the { $total } rounds, this table plays only { $rounds }.
rules-rounds = { $number ->
    [0] You lay
    [one] Except in round { $whole }, you lay
   *[other] Except in rounds { $whole }, you lay
} down exactly the goal, and lay off the rest later. Sets can grow past three, and runs at either end.
rules-whole-hand = In **{ $number ->
    [one] round
   *[other] rounds
} { $whole }** there is no laying off. Your whole hand goes down at once, with at most one card left to discard, so its melds may be longer.
rules-points-title = Points
rules-points =
    Whoever goes out scores 0. The others score the cards in their hands. A tie for the lowest total is shared.
    An empty stock is refilled from the discards. A round is **blocked**, and everyone scores their hand, if the cards run out, if everyone is down and nothing can fit, or after 300 turns.
rules-readings-title = Where families differ
rules-readings = Hollywood is played in many ways. Here:
rules-down-first = - You lay off only once you are down yourself.
rules-reading-early = - You may lay off before you are down, and even go out that way.
rules-reading-further = - Once down, you may lay new melds.
rules-reading-no-further = - Once down, you may start no new meld.
rules-reading-suits = - The runs of a goal are in different suits.
rules-reading-runs = - A run that is laid before the rest of the hand has exactly the goal's length, and may then grow.
rules-reading-whole = - The melds of { $number ->
    [one] round
   *[other] rounds
} { $whole } may be longer than their goal, so that any hand can finish.
rules-reading-swap = - A run's joker can be swapped for the card that it stands for.
rules-pack = - There are { $decks } decks, with { $jokers ->
    [0] no jokers.
   *[other] { $jokers } jokers in all.
}
rules-any-pack = - There are two decks, or three if fewer than 40 cards would be left after the deal, with { $jokers ->
    [0] no jokers.
    [one] 1 joker each.
   *[other] { $jokers } jokers each.
}
rules-fair = **The shuffle is fair:** the cards follow from a secret that is sealed (🔒) before the deal, and the download in `/hollywood review` lets you check them afterwards. The computers see no hidden card, only what you would see in their seat.
rules-unsealed = **The shuffle is fair:** the cards fall at random, and favour nobody. The computers see no hidden card, only what you would see in their seat.
example-set = Sets
example-run = Runs
example-lay-down = Laying down two sets
example-lay-off = Laying off a card on a set
example-steal = A pair and a stolen card make a set
example-5 = 2 to 9: 5 points each
example-face = 2 to 9: their own number
example-10 = 10, jack, queen, king: 10 points each
example-ace = Ace: 15 points
example-joker = Joker: 25 points

## The guided round

guide-offer = **New to Hollywood?** A guided round teaches it in about two minutes.
guide-intro =
    Play one round against the computer, a step at a time. Only you see it, and it does not count.
    Be the first to empty your hand. Before you can get rid of anything but discards, you need the round's **goal**: here two **sets**. A set is three cards of one rank.
guide-step = Step { $step } of { $count }. Tap the button below.
guide-steal = You need two sets: three cards of one rank. The computer starts, but the face-up 7♣︎ would make one. Out of turn you may **steal** it, at the price of an extra card.
guide-draw = You got it, and 7♦︎ with it. Now it is your turn, which starts with a new card. The computer's 8♠︎ is no use, so **draw** a hidden one.
guide-discard = A turn ends with a **discard**. Q♥︎ is spare, and cards that you are left with cost points.{ $mark }
guide-take = The computer has laid down its sets, and discarded K♦︎. On your own turn you may **take** that card instead of drawing.
guide-lay-down = Two sets: that is the goal. **Lay down**, and those six cards have left your hand.
guide-lay-off = Now you may **lay off**: add cards to anyone's melds. 9♣︎ fits the computer's nines, meld 2.
guide-lay-off-all = The fives and the seven fit too. One tap lays off all of them.
guide-discard-dear = Nothing more fits, so discard. A jack costs 10 points and a low card 5, so let J♣︎ go.
guide-draw-again = The computer's discard fits no meld. **Draw**.
guide-joker = A **joker** stands for any card, but costs 25 points in your hand. Lay it off on your kings, meld 4.
guide-discard-again = End your turn by discarding 3♣︎.
guide-lay-off-again = K♣︎ fits your kings. Lay it off.
guide-go-out = Discard your last card, and you **go out**.
guide-done =
    🎉 **You went out!** You score 0, and the computer's cards cost it { $count } points.
    A whole game has six rounds, each with its own goal, and the lowest total wins. Later goals ask for **runs** too: cards in a row, in one suit. **Hint** helps whenever you are unsure.
guide-no-table = Now for a real game: open a table with `/hollywood start`.
button-to-table = To the table
