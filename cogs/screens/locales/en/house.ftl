## Goals

goal-sets = { $count ->
    [1] one set
    [2] two sets
    [3] three sets
   *[4] four sets
}
goal-runs = { $count ->
    [1] one run
    [2] two runs
   *[3] three runs
} of { $size }
goal-length = { $count ->
    [3] three
    [4] four
    [5] five
    [6] six
   *[7] seven
}
goal-suits = in different suits
goal-whole = whole hand at once
brief-sets = { $count ->
    [one] 1 set
   *[other] { $count } sets
}
brief-runs = { $count ->
    [one] 1 run
   *[other] { $count } runs
} of { $size }
brief-whole = whole hand

## A family's own rules

house-own-rounds = { $count ->
    [one] One round
   *[other] { $count } rounds
}: { $rounds }
house-further-melds = New melds once down
house-face-value = 2 to 10 count at face value
house-no-hints = No hints
pick-preset = Your own rounds
preset-standard = Six rounds (standard)
preset-seven = Seven rounds
preset-last = Your last house rules
last-rules-offer = **Play by your last house rules?**
last-rules-used = This table has your last house rules.
button-use-last = Use them
button-own-rounds = Change the rounds
button-paste-code = Paste a code
rules-code = Any host gets these rules by pasting this code:
field-code = Rules code
code-used = ✅ The table took its rules from the code.
own-rounds-title = The rounds
own-rounds-help = Press ✏️ to change a round.
round-saved = ✅ Round { $number } is saved.
round-removed = Removed: { $goal }
button-done = Done
round-left-out = left out
round-form = Round { $number }
button-add-round = Add a round
button-fix-round = Fix round { $number }
pick-remove-round = Remove a round…
pick-move-round = Move a round…
pick-place = Move round { $number } to…
place-before = Before round { $number }
place-after = After round { $number }
place-same = Stay as round { $number }
rules-restored = ↩️ The rules are as they were.
field-sets = Sets
field-runs = Runs
field-length = Length of each run, if any
field-dealt = Cards dealt
field-whole = Laying down
choice-sets = { $count ->
    [0] No sets
    [one] 1 set
   *[other] { $count } sets
}
choice-runs = { $count ->
    [0] No runs
    [one] 1 run
   *[other] { $count } runs
}
choice-length = { $count } cards in a row
choice-dealt = { $count } cards each
choice-whole = { $count ->
    [0] The goal first, the rest later
   *[1] The whole hand at once
}
refused-too-big = That goal takes { $size } cards, which is too many: a player has the { $count } dealt and one drawn. The round is not saved. Deal more cards, or ask for less.
refused-beyond-reach = Round { $number } could not be met: with { $decks } decks, one set holds at most { $most } cards, and the whole hand is { $dealt } or more. Nothing is changed. That round needs at most { $most } cards dealt, or one more set or run.
refused-deal-beyond-reach = Round { $number } cannot be met: with { $decks } decks, one set holds at most { $most } cards, and the whole hand is { $dealt } or more. The host can change that round under House rules.
round-mended = Round { $number } deals { $most } cards instead of { $dealt } at this table: with { $decks } decks, one set cannot hold a larger hand.
refused-no-meld = A round needs at least one set or run. The round is not saved.
refused-not-a-code = That is not a rules code. They begin with H1-, and a host finds theirs under House rules.
refused-mistyped-code = That code is mistyped or cut short. Copy all of it, and try again.
refused-several-codes = That text has more than one rules code. Paste only the one that you want.
refused-changed-since = The rules have been changed again since then, so nothing was undone.
refused-form-late = That took too long for Discord. Press it again.
refused-hints-off = This table plays without hints.

## In play

button-new-meld = New: { $cards }
pick-new-meld = Lay a new meld…
prompt-new-meld = 👉 **Lay a new meld**, or discard a card.
group-others = Others
hint-new-meld = **Lay** { $cards } as a new meld: that takes { $count } points out of your hand.
hint-take-melds = **Take** { $cards }: it can be part of a new meld.
hint-steal-melds = **Steal** { $cards }: it can be part of a new meld, which is worth the extra card.
