"""Promise 6 for a night's screens, and that Discord would take each."""

from dataclasses import replace

from cogs.screens.blocks import Kind, text_length, walk
from cogs.screens.night import board, calls, organiser, pages
from cogs.screens.night.view import Names, NightView
from game import namesakes
from game.night import scoring
from game.night.progress import Progress
from tests.screens.test_screens import assert_fits


def words(screen):
    return "\n".join(block["content"] for block in walk(screen.blocks) if "content" in block)


def view_of(night, hidden=()):
    """With the longest that its tables can report."""
    progress = {each.table_id: Progress(9, 10, (1000,) * len(each.seats), True) for each in night.unfinished}
    return NightView(night, hidden, progress, threads_refused=True)


def every_screen(fmt, view, user_id):
    night = view.night
    if night.stage != "draft" and night.ending != "unseen":
        yield board.render(fmt, view)
    for page in range(4 if night.games else 0):
        yield pages.standings(fmt, view, page)
    if night.ending == "played":
        past = [replace(night, id=night.id + index) for index in range(pages.HISTORY_PAGE)]
        yield pages.history(fmt, past, view.hidden, 1, True)
    if not night.is_open:
        return
    yield pages.more(fmt, view, user_id, moderator=True)
    yield pages.confirm_leaving(fmt, night)
    yield organiser.rules(fmt, night, None)
    yield organiser.confirm_move(fmt, night, night.starts_at)
    for page in (organiser.main, organiser.confirm_early, organiser.confirm_last, organiser.confirm_cancel):
        yield page(fmt, night)
    yield organiser.choose_removal(fmt, night)
    for entrant in night.entrants[:1]:
        yield organiser.confirm_removal(fmt, night, entrant)


def check_limits(fmt, view, user_id):
    for screen in every_screen(fmt, view, user_id):
        assert_fits(screen)
        for menu in [block for block in walk(screen.blocks) if block["type"] == Kind.SELECT]:
            assert text_length(menu["placeholder"]) <= 150
            for part in ("value", "label"):
                assert len({each[part] for each in menu["options"]}) == len(menu["options"]), (
                    "6: two look alike"
                )


def check_call(fmt, night, call):
    screen = calls.render(fmt, night, call)
    assert text_length(words(screen)) <= 2000 and len(screen.mentions) <= 100  # A ping is a plain message.
    assert screen.mentions == call.user_ids and all(f"<@{each}>" in words(screen) for each in call.user_ids)


def check_names(fmt, night):
    for longest in (3, 10, namesakes.LONGEST_NAME):
        names = Names(fmt, night, longest)
        looks = [namesakes.look(names.plain(each)) for each in night.entrants if each.user_id]
        assert len(set(looks)) == len(looks), "6: two people cannot be told apart"


def check_board(fmt, night, people):
    if night.stage == "draft" or not night.is_open:
        return
    said = words(board.render(fmt, NightView(night)))
    if night.stage == "playing":
        for match in night.games[-1]:
            assert not match.thread_id or f"<#{match.thread_id}>" in said, "6: a table is missing"
        return
    groups = {"night-here": people.here, "night-not-here": people.coming - people.here}
    for key, users in ({"night-signed-up": people.coming} if night.stage == "sign-up" else groups).items():
        heading = fmt(key, count=len(users), names="|").split("|")[0]
        assert (heading in said) == bool(users), f"6: {key} is untrue"
        assert not users or said.split(heading)[1].split("\n")[0].count(", ") == len(users) - 1


def check_own_status(fmt, night, people, user):
    said = pages.own_status(fmt, night, user)
    promises_a_seat = said == fmt("night-you-here")
    waits = user in people.here and night.has_game_to_come and not night.match_of(user)
    assert promises_a_seat == bool(waits), f"6: {said}"
    assert (said == fmt("night-you-removed")) == (user in people.removed), f"6: {said}"
    assert said not in (fmt("night-you-out"), fmt("night-you-left")) or user not in people.coming, (
        f"6: {said}"
    )


def check_podium(fmt, night):
    ranked = scoring.standings(night)
    played = {number for game in night.games for m in game for number, seat in _seats(m) if seat.own_play}
    heading = words(board.render(fmt, NightView(night))).split("\n")[0]
    assert (fmt("night-no-winner") in heading) == (not played), "6: a winner who has not played, or none"
    assert {each.entrant.number for each in scoring.podium(ranked)} <= played, "6: a prize for the computer"


def _seats(match):
    return zip(match.seats, match.outcome.seats, strict=True)
