"""A mistake's position as a puzzle. Until a move is chosen, nothing on it depends on the answer."""

from dataclasses import replace

from cogs.screens import speech
from cogs.screens.blocks import (
    FELT,
    GOLD,
    GREY,
    MAX_OPTIONS,
    Block,
    Screen,
    Style,
    box,
    button,
    chunks,
    divider,
    option,
    row,
    select,
    small,
    text,
)
from cogs.screens.controls import Malformed, control, read_card
from cogs.screens.formatter import Formatter
from cogs.screens.hand import hand, moves, recap
from cogs.screens.results import reasons, review
from game.actions import Action, Discard
from game.advice.reading import Reading
from game.records import puzzle
from game.records.puzzle import Attempt, Verdict
from game.records.review import Finding, Judged
from game.refusal import Refusal
from game.rules import MAX_TURNS
from game.table_view import PlayerView

_LOG, LISTED = "log", "listed"
_CARD_BUTTONS = 15
_SOLVED = Verdict.BEST, Verdict.AS_GOOD, Verdict.HINTED, Verdict.LIKE_HINT


class Puzzle:
    def __init__(self, fmt: Formatter, game: review.Game, judged: Judged, finding: Finding) -> None:
        self._fmt, self._game, self._finding = fmt, game.when(fmt, finding.holders), finding
        self._player = finding.as_seen(self._game.seats)
        self.view, self.mistake = self._player.dealt, finding.mistake
        places, place = [puzzle.place(each) for each in judged.findings], puzzle.place(finding)
        self._tab = places.index(place) if place in places else 0
        self._later = places[self._tab + (place in places) :]

    def _control(self, choice: object = "") -> str:
        return control("retry", self._game.id, puzzle.place(self._finding), choice)

    def _to_review(self, fmt: Formatter) -> Block:
        return button(fmt("button-review"), control("decision", self._game.id, self._tab))

    def _screen(self, fmt: Formatter, colour: int, news: list[Block], *controls: Block) -> Screen:
        """Read aloud, the news comes first. On a phone it is next to the controls."""
        position = [
            review.table_then(fmt, self._finding, self._player),
            review.hand_then(fmt, _without_hints(self._player), Reading()),
        ]
        texts = [*news, *position] if fmt.text_only else [*position, divider(), *news]
        if fmt.spelled:
            texts = [text(speech.aloud(each["content"])) if "content" in each else each for each in texts]
        return Screen(box(colour, *texts, *controls), read_aloud=fmt.text_only)

    def _discards(self, fmt: Formatter) -> list[Block]:
        cards = hand.in_order(set(self.view.hand), hand.sorts_by_rank(self._player))
        if len(cards) > _CARD_BUTTONS:
            pages = chunks(cards, MAX_OPTIONS)
            return [
                select(
                    moves.range_of(fmt, "pick-discard", part, len(pages)),
                    self._control(f"{LISTED}{page}"),
                    [option(fmt.label(card), card, emoji=fmt.icon(card)) for card in part],
                )
                for page, part in enumerate(pages)
            ]
        buttons = [
            button(
                fmt("button-discard", card=fmt.label(card)) if fmt.spelled else fmt.label(card),
                self._control(card),
                emoji=fmt.icon(card),
            )
            for card in cards
        ]
        return [row(*part) for part in chunks(buttons, 3 if fmt.deck or fmt.spelled else 4)]

    def question(self) -> Screen:
        discarding, upcard = isinstance(self.mistake.did, Discard), self.view.public.upcard
        asked = "play" if discarding else "pick-up" if self.view.on_turn else "steal"
        drawn = [card for card in self.view.fresh if card in self.view.hand and discarding]

        def render(fmt: Formatter) -> Screen:
            prompt = fmt(f"retry-ask-{asked}", card=fmt.card(upcard) if upcard else "")
            new = fmt("you-picked-up", card=fmt.cards(drawn)) if drawn and fmt.spelled else ""
            buttons = [
                button(fmt(f"retry-{each}", card=fmt.label(upcard) if upcard else ""), self._control(each))
                for each in puzzle.choices(self.view)
            ]
            return self._screen(
                fmt,
                GOLD,
                [text(f"👉 {prompt}", new, small(fmt("retry-for-practice")))],
                row(*buttons),
                *(self._discards(fmt) if discarding else ()),
                row(button(fmt("button-log"), self._control(_LOG)), self._to_review(fmt)),
            )

        return self._fmt.fit(render)

    def log(self) -> Screen:
        fmt, plain = self._fmt, self._fmt._replace(deck=None, spelled=False)
        title = f"### {fmt('button-log')} · {review.when(fmt, self._finding)}"
        back = row(button(fmt("button-back"), self._control(), Style.BLUE))
        for each, most in ((fmt, MAX_TURNS), (plain, MAX_TURNS), (plain, 30), (plain, 10)):
            if (
                screen := Screen(box(GREY, text(title, *recap.log(each, self._player.table, most)), back))
            ).fits():
                break
        return screen

    def _this_time(self, fmt: Formatter, attempt: Attempt) -> Block:
        tried = review.move(fmt, "try", attempt.move, self.view.public.upcard)
        cost = f" {review.cost(fmt, attempt.mistake)}" if attempt.mistake else ""
        verdict = f"{'✅ ' * (attempt.verdict in _SOLVED)}**{fmt(f'retry-{attempt.verdict}')}**"
        return text(small(fmt("retry-now")), f"👉 {tried}{cost}", verdict)

    def _in_the_game(self, fmt: Formatter, attempt: Attempt) -> Block:
        did, better = review.judgement(fmt, self._game, self.view, self.mistake)
        title, cost = small(fmt("retry-then")), review.cost(fmt, self.mistake)
        if attempt.verdict in _SOLVED:
            return text(title, did, better, cost)
        # What is wrong with this try may name the better move, so it is covered with that.
        tried = attempt.mistake or self.mistake
        if tried.facts.threat == self.mistake.facts.threat:  # It has just been told.
            tried = tried._replace(facts=tried.facts._replace(threat=None))
        why = reasons.why(fmt, self._game.seats, self.view, tried)
        also = [] if why in better else [fmt("retry-why-now", reason=why)]
        return text(title, f"{did} {cost}", review.how_to_uncover(fmt), review.covered(fmt, better, *also))

    def answer(self, attempt: Attempt) -> Screen:
        solved = attempt.verdict in _SOLVED

        def render(fmt: Formatter) -> Screen:
            then, now = self._in_the_game(fmt, attempt), self._this_time(fmt, attempt)
            again = button(fmt("button-another-move"), self._control(), Style.GREY if solved else Style.BLUE)
            onward = [
                button(
                    fmt("button-next-mistake"),
                    control("retry", self._game.id, place, ""),
                    Style.BLUE if solved else Style.GREY,
                )
                for place in self._later[:1]
            ]
            ways = row(*onward, self._to_review(fmt))
            if fmt.text_only and not solved:
                return self._screen(fmt, FELT, [now, row(again), then], ways)
            news = [now, then] if fmt.text_only else [then, divider(), now]
            return self._screen(fmt, FELT, news, row(again), ways)

        return self._fmt.fit(render)

    def _move(self, choice: str) -> Action:
        if choice in puzzle.choices(self.view):
            return puzzle.chosen(self.view, self.mistake, choice)
        if (card := read_card(choice)) in self.view.hand and isinstance(self.mistake.did, Discard):
            return Discard(card)
        raise Malformed

    def page(self, choice: str) -> Screen:
        """What a control's last argument asks for."""
        if choice in ("", _LOG):
            return self.log() if choice else self.question()
        try:
            move = self._move(choice)
        except Refusal as refusal:
            return self.question().with_notice(self._fmt.refusal(refusal))
        return self.answer(puzzle.compare(self.view, self.mistake, move))


def _without_hints(player: PlayerView) -> PlayerView:
    """Then a hand is one plain row."""
    public = player.dealt.public
    public = public._replace(rules=replace(public.rules, hints=False))
    return player._replace(round=player.dealt._replace(public=public))
