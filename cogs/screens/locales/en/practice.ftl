## The practice table

demo-guest = Guest
demo-latecomer = Latecomer
demo-switch = Play as

## SimCord's own words. The English must be exactly SimCord's, since the page finds them by it.

page-only-you = Only you can see this
page-edited = (edited)
page-edited-at = Edited { $text }
page-used = { $text } used
page-thinking = Thinking…
page-draft = SimCord selection draft
page-apply = Apply
page-cancel = Cancel
page-select = Select an option
page-select-many = Select one or more options
page-clear = Clear selection
page-at-least-one = Choose at least 1 option.
page-at-least = Choose at least { $text } options.
page-at-most = Choose no more than { $text } options.
page-busy = Wait for the current action to finish before applying.
page-older = Load earlier messages
page-newer = Newer messages
page-latest = New messages · jump to latest
page-write = Message #{ $text }
page-message = Message
page-send = Send
page-send-key = Send message (Enter)
page-commands = Application commands
page-commands-loading = Loading commands
page-commands-failed = Commands are unavailable
page-commands-exit = Exit command mode
page-optional-one = +1 optional
page-optional = +{ $text } optional
page-options-more = +{ $text } more
page-options-add = + options
page-options-left = +{ $text } options
page-options = OPTIONS
page-options-matching = OPTIONS MATCHING { $text }
page-options-all = OPTIONS MATCHING
page-options-none = No options match
page-members = MEMBERS
page-required = This field is required.
page-out-of-range = Value is outside the allowed range.
page-invalid = Enter a valid value.
page-unlisted = Choose an available option.
page-media-loading = Loading media…
page-image = Image preview
page-zoom = Zoom image
page-fit = Fit image
page-image-close = Close image preview
page-image-original = Open original image
page-download = Download { $text }
page-closed = Unavailable channel
