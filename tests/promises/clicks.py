"""A way to make each intent, mostly as the screen offers it and sometimes out of date."""

from game import commands as do
from game.actions import DRAW, TAKE, UNDO
from game.cards import DECK
from game.rules import Contract, Goal, Rules, adopting
from game.table.paces import Pace
from game.table.people import Person
from game.table.seats import Preferences, Wait
from game.table.votes import Motion
from tests.promises.driver import name_of

PEOPLE = tuple(range(777_000_001, 777_000_007))
CONTRACTS = (
    Contract(Goal(sets=1), 7),
    Contract(Goal(sets=2), 8),
    Contract(Goal(sets=2, whole_hand=True), 7),
    Contract(Goal(sets=1, runs=1, run_size=3), 7),
)


def family_rules(rng):
    contracts = tuple(rng.choices(CONTRACTS, (4, 4, 2, 1), k=rng.randint(1, 3)))
    switches = {name: rng.random() < 0.3 for name in ("early_lay_off", "joker_swap", "further_melds")}
    rounds, limit = tuple(range(1, len(contracts) + 1)), rng.choice((None, None, 0, 1))
    return Rules(rounds, rng.randrange(4), limit, hints=rng.random() < 0.8, contracts=contracts, **switches)


def preferences(rng):
    return Preferences(rng.choice(list(Wait)))


def _key(rng, current):
    return current if rng.random() < 0.9 else "0.0"


def _pace(rng, view):
    return vote.pace if (vote := view.vote_on(Motion.PACE)) else rng.choice(list(Pace))


def _asker(rng, view):
    return rng.choice([each.person.user_id for each in view.pending_seats] or PEOPLE)


def _outsider(rng, view):
    user_id = rng.choice([each for each in PEOPLE if view.seat_of(each) is None] or PEOPLE)
    return Person(user_id, name_of(user_id))


def _wished(rng, view):
    return (*rng.sample(DECK, 2), *(view.round.discards[-1:] if view.round else ()))


def _setup(rng):
    return rng.choice(({"pace": rng.choice(list(Pace))}, adopting(family_rules(rng))))


_PLAIN = (do.Look, do.Leave, do.Pause, do.Resume, do.GoOn, do.WaitOn, do.End, do.Overrule, do.Decline)
MAKERS = {
    **{plain: lambda rng, view, plain=plain: plain() for plain in (*_PLAIN, do.CallRole, do.PlayOn, do.Deal)},
    do.Join: lambda rng, view: do.Join(preferences(rng)),
    do.OpenHand: lambda rng, view: do.OpenHand(preferences(rng)),
    do.ChangeComputers: lambda rng, view: do.ChangeComputers(
        rng.random() < 0.7, sum(not seat.is_person for seat in view.seats)
    ),
    do.ChangeSetup: lambda rng, view: do.ChangeSetup(_setup(rng)),
    do.Play: lambda rng, view: do.Play(_key(rng, view.step_key), (rng.choice((DRAW, DRAW, TAKE, UNDO)),)),
    do.Consider: lambda rng, view: do.Consider(_key(rng, view.step_key)),
    do.AnswerOffer: lambda rng, view: do.AnswerOffer(_key(rng, view.upcard_key), rng.random() < 0.5),
    do.Hesitate: lambda rng, view: do.Hesitate(_key(rng, view.upcard_key)),
    do.Wish: lambda rng, view: do.Wish(
        len(view.sheets), add=_wished(rng, view), standing_steals=rng.choice((None, 0, 2))
    ),
    do.ChangePlan: lambda rng, view: do.ChangePlan(len(view.sheets), cancel=rng.random() < 0.2),
    do.VoteForPace: lambda rng, view: do.VoteForPace(_pace(rng, view), rng.random() < 0.1),
    do.KeepPace: lambda rng, view: do.KeepPace(_pace(rng, view)),
    do.VoteToEnd: lambda rng, view: do.VoteToEnd(rng.random() < 0.2, rng.random() < 0.2),
    do.Remove: lambda rng, view: do.Remove(rng.choice(PEOPLE)),
    do.AnswerRequest: lambda rng, view: do.AnswerRequest(_asker(rng, view), rng.random() < 0.8),
    do.OfferSeat: lambda rng, view: do.OfferSeat(_outsider(rng, view)),
    do.WithdrawOffer: lambda rng, view: do.WithdrawOffer(_asker(rng, view)),
    do.HandOver: lambda rng, view: do.HandOver(_key(rng, view.upcard_key)),
}


def invited(view):
    """Each click that the screen asks of someone now, as (user id, intent's type). Ayes count double."""
    here = [seat.user_id for seat in view.seats if seat.here]
    kinds = [do.Deal, do.ChangeSetup, do.ChangeComputers, do.CallRole] if not view.round else []
    kinds += [do.GoOn, do.Resume] if view.awaited else [do.Resume] * (view.status == "paused")
    kinds += [do.HandOver] * bool(view.handover)
    answers = {"end": (do.VoteToEnd, do.PlayOn), "pace": (do.VoteForPace, do.KeepPace)}
    for vote in view.votes:
        aye, no = answers.get(vote.motion, (do.GoOn, do.WaitOn))
        kinds += [aye, aye, no]
    found = [(seat.user_id, do.OpenHand) for seat in view.seats if seat.is_person and not seat.here]
    for pending in view.pending_seats:
        kinds += [do.AnswerRequest] * (pending.offered is None)
        if pending.offered is not None:
            found += [(view.seats[pending.offered].user_id, do.WithdrawOffer)]
        found += [(pending.person.user_id, kind) for kind in (do.Join, do.Join, do.Decline)]
    return found + [(user, kind) for user in here for kind in kinds]
