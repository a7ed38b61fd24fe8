## Plans

button-plan = Plan ahead
button-my-plan = My plan
button-plan-keep = Cards to keep
button-plan-cancel = Stop the plan
button-keep-open = Keep it open
pick-let-go = Cards to let go: none
pick-first = Put a card first in line…
plan-title = Your plan is on
plan-keeps = **Take or keep:** { $cards }
plan-keeps-advised = **Take or keep:** whatever helps your hand
plan-for-now = For now above all { $cards }
plan-keeps-also = **And also:** { $cards }
plan-lets-go = **Then let go, in this order:** { $cards }
plan-nothing = nothing
plan-help = Any other card that you draw is discarded, but never a joker. A card that the goal needs is passed over. The plan is secret. It stops and calls you when you can lay cards, when it has none to let go, after { $count } turns, and at a new round.
plan-advice-on = Whatever helps, and the cards below
plan-advice-off = Only the cards below
plan-none = You have no plan now.
plan-cancelled = Your plan is off.
plan-running = 🗓️ Your plan is on.
plan-playing = It is your turn, and your plan is about to play it.
plan-can-lay = 🗓️ **Your plan stopped,** since there were cards to lay.
plan-no-cards = 🗓️ **Your plan stopped,** since it had no card to let go.
plan-no-turns = 🗓️ **Your plan stopped** after { $count } turns.
plan-new-round = 🗓️ **Your plan ended** with the last round.
plan-did = Your plan { $moves }.
planned-took = took { $card }
planned-drew = drew { $card }
planned-threw = drew and discarded { $card }
planned-discarded = { " " }and discarded { $card }
refused-no-plans = Plans are for games with other people, at relaxed or daily pace.
refused-plan-joker = A plan never discards a joker.
refused-plan-on-turn = It is your turn now, so the plan cannot be changed.
refused-plan-over = That plan has stopped.

## Outside a server

button-alone = Play against computers
venue-visiting = Hollywood is only visiting here, and can post only just after someone's tap. So the table catches up at the next tap, there are no daily reminders or warnings before it closes, and a turn that you could not be told of waits for you.
access-refused = ⚠️ Discord did not let the bot write here. The game goes on, but until that is mended the table and pings come only after someone's tap, and a turn that you could not be told of waits for you.
access-add-bot = This server does not have Hollywood's bot, which reminders and threads need. Someone who manages the server can [add it](<{ $link }>).
access-dm = Check that you have not blocked the bot, and that your privacy settings allow its messages.
access-locked = The thread was locked. A moderator can unlock it.
access-private-thread = In a private thread the bot must be a member. Mention it here with @ to add it.
access-voice = In a voice channel's chat the bot also needs **Connect**. Ask someone who manages the server to allow it.
access-unknown = Ask someone who manages the server to check that the bot may view this channel and send messages in it, and is not timed out.
access-back = ✅ The bot can write here again.
venue-private = This server shows Hollywood's answers only to you, so nobody could join your table. You can play alone here, or with friends in a DM.
venue-private-running = You have a game going.
refused-alone-here = Only you can play here.
refused-only-private = This server shows Hollywood's answers only to you, so nothing can be posted here.
