## Commands

command-hollywood = Play Hollywood, a Swedish rummy in six rounds
command-start = Open a table in this channel
command-join = Sit down at this table, or ask for a computer's seat in a game that has begun
command-tables = List the open tables here
command-give = Offer your seat to someone else. It counts as leaving the game
command-remove = Remove a player from this table (moderators)
command-hand = Show your cards
command-table = Bring the table to the bottom of the channel
command-scores = Show the scores so far
command-leave = Leave the table. The computer keeps your seat, and you can come back
command-pause = Pause the game
command-resume = Resume a paused game
command-end = End the game without a winner. The players vote, unless you are a moderator with no seat
command-rules = Learn to play
command-settings = Your settings, and the server's defaults
command-leaderboard = The best players here
command-stats = A player's statistics
command-history = Score sheets from past games
command-review = Your last game: its costliest decisions, and every turn with the hands face up
command-daily = Today's deal: one round, with the same cards for everyone
command-export = Download all results as CSV and for Excel (moderators)
command-season = Start a new season and keep the old one (moderators)
command-forget = Delete everything that is stored about you
option-computers = How many computer players to seat
option-pace = How long a turn may take
option-language = The table's language
option-thread = Open the table in a thread of its own
option-heir = Who is to have your seat
option-removed = Who is to be removed
option-player = Whose statistics? Leave it out for your own

## Settings and privacy

settings-title = Your settings
settings-wait = When should the table wait for you to steal or pass?
settings-look = Your hand
sort-by-goal = Sort cards to suit the goal
wait-always = Always
wait-helps = When the card helps me
wait-never = Never
look-pictures = Cards as pictures
look-text = Text only, for screen readers
cancelled = Nothing was changed.
forget-confirm = **Delete your data everywhere?** Your name, results, ratings, reviews, streak and settings go for good, and a computer takes any seat you have. The other players keep their results.
forget-done = Your data has been deleted.
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-attach-files = Attach Files
permission-embed-links = Embed Links
permission-create-public-threads = Create Public Threads
