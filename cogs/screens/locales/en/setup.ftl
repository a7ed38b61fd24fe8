# What a host reads in a terminal. The portal's own labels stay in English.

setup-no-terminal = Set-up asks questions, so it needs a terminal. Run it in one, or set DISCORD_TOKEN yourself: see .env.example.
setup-portal =
    Welcome to Hollywood! First, make your own app at Discord. It is free.

    1. Open { $portal } and log in.
    2. Press New Application, name it Hollywood, tick the box and press Create.
    3. Choose Bot in the menu on the left. Press Reset Token, confirm, and press Copy.

    The token is the bot's password. Show it to nobody.
setup-again =
    A token is already saved. If you need a new one, open your app at
    { $portal }, choose Bot and press Reset Token.
setup-paste = Paste the token and press Enter. It will not show:
setup-paste-or-keep = Press Enter to keep the token, or paste a new one. It will not show:
setup-where = The token is on the page Bot: press Reset Token, and then Copy.
setup-pasted-application-id =
    That is the Application ID, not the token.
    { setup-where }
setup-pasted-public-key =
    That is the Public Key, not the token.
    { setup-where }
setup-pasted-client-secret =
    That looks like the Client Secret, not the token.
    { setup-where }
setup-pasted-link =
    That is a link, not the token.
    { setup-where }
setup-pasted-unknown =
    That is not a whole token, which has about 70 characters and two dots.
    { setup-where }
setup-pasted-nothing = Nothing was pasted. Try right-clicking in this window, or Ctrl+Shift+V. On a Mac, use Cmd+V.
setup-checking = Checking the token with Discord...
setup-accepted = The token works. It belongs to the app { $name }.
setup-rejected =
    Discord does not accept that token. Only the newest one works.
    Open your app at { $portal }.
    { setup-where }
setup-unreachable = The token could not be checked with Discord ({ $reason }). Is this computer online?
setup-try-again = Press Enter to try again, or Ctrl+C to stop.
setup-go-on = Press Enter to go on.
setup-saved = The token is saved in { $file }. Never share that file.
setup-not-saved =
    The token could not be saved in { $file } ({ $reason }).
    Check that the disk has room, and that you may change files in that folder.
setup-overridden =
    Warning: DISCORD_TOKEN is also set as an environment variable, and that wins
    over the file. The saved token is used this time. Remove the variable, or
    the next start will use the wrong one.
setup-endpoint =
    The app has an Interactions Endpoint URL. Discord sends every command and click
    there, so none would reach Hollywood. If another program needs that address,
    make a new app for Hollywood instead.
setup-endpoint-remove = Remove the address? Type yes or no:
setup-endpoint-kept =
    Nobody can play until Interactions Endpoint URL is empty. It is on this page:
    { $page }
setup-code-grant =
    The bot cannot be invited while Requires OAuth2 Code Grant is on.
    Turn it off on this page, and press Save Changes:
    { $page }
setup-offer = Set-up can do this for the app:
setup-offer-icon = Give it Hollywood's icon.
setup-offer-description = Give it a short description.
setup-offer-integration_types_config = Add what the bot needs in a server to its install settings.
setup-offer-accept = Go ahead? Type yes or no:
setup-changed = Done.
setup-not-changed = Discord did not confirm the change ({ $reason }). Run set-up again later to try once more.
setup-no-guild-install =
    The bot cannot be invited to a server until you tick Guild Install on this page:
    { $page }
setup-done =
    Last, invite the bot. Open this link, and choose your server:

    { $link }

    Then type /hollywood start in a channel. The bot is starting now, and plays for
    as long as this window is open. Ctrl+C stops it.
setup-stopped = Set-up was stopped. You can run it again at any time.
setup-stopped-saved = Set-up was stopped, but the token is saved. Run set-up again to do the rest.
setup-app-description = Hollywood is a Swedish contract rummy in six rounds, for 2 to 8 people or computers. Type /hollywood start to play.

certificates-macos =
    Python cannot check Discord's certificate. On a Mac, that usually means that
    Python's own certificates are not installed. In Finder, open Applications and
    then Python { $version }, and double-click Install Certificates.command.
    Then start Hollywood again.
certificates-clock =
    Discord's certificate is not valid at the time on this computer's clock.
    Set the date and time right, and start Hollywood again.
certificates-other =
    Python cannot check Discord's certificate. Update this computer's certificates
    (on Linux, the package ca-certificates), and start Hollywood again. An antivirus
    program or a network that inspects traffic can also be the cause.
