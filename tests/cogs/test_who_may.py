"""Every command and control, pressed by everyone. The table below is written by hand, never from the bot."""

from types import SimpleNamespace

import discord
import pytest

from bot import create_bot
from cogs.delivery.interactions.access import Who
from cogs.delivery.interactions.click import Click
from cogs.delivery.interactions.feature import on
from cogs.screens.language import translate
from cogs.screens.options.own_rounds import edition
from game.commands import Look
from game.table.days import day_of
from tests.kit.rigged_game import text_of
from tests.kit.transport import Person, Transport

# The guest has no seat, but some scenes keep one for them. The moderator lacks Manage Server.
EVERYONE = {"host", "player", "guest", "bystander", "moderator", "manager"}
PLAYERS, MODERATORS = {"host", "player"}, {"moderator", "manager"}

# The scene, who may, what the others are told, and the presses. A select's value follows `=`.
WHO_MAY = [
    ("lobby", EVERYONE, None, "/join join:{table} /table"),
    ("lobby", PLAYERS, "not-seated", "/leave leave:{table} call:{table}"),
    ("lobby", PLAYERS | MODERATORS, "host-only", "deal:{table}"),
    ("lobby", {"host"}, "host-only", """
        add:{table}:0 remove:{table}:0 short:{table}:1 setup:{table} set:{table}:jokers=3 lastrules:{table}
        rounds:{table} round:{table}:{edition}:1: setround:{table}:0:1 dropround:{table}:{edition}=1
        paste:{table} pasted:{table} moveround:{table}:{edition}:=1 setback:{table}:own:H1-SY3:H1-SY3"""),
    ("lobby", EVERYONE, None, "totable:{table}"),
    ("game", {"host"}, "already-dealt", "add:{table}:0 setup:{table}"),
    ("game", PLAYERS | MODERATORS, "already-dealt", "deal:{table}"),
    ("game", EVERYONE, None, "/scores scores:{table} /join"),
    ("game", PLAYERS, "not-seated", """
        /hand hand:{table} hint:{table} log:{table} more:{table} sort:{table}:1
        wishes:{table} wish:{table}:0:clear plan:{table}:0 startplan:{table}:0 myplan:{table}
        replan:{table}:0:cancel
        discard:{table}:{step}:2S sure:{table}:{step}:2S undo:{table}:{step}
        down:{table}:{step}:s7gtG.sdmzM downall:{table}:{step}:s7gtG.sdmzM new:{table}:{step}:r2bcd
        off:{table}:{step}:9C.0.high all:{table}:{step}
        choose:{table}:{step}: pick:{table}:{step}:::0=2S meld:{table}:{step}::huH
        steal:{table}:{upcard} pass:{table}:{upcard} draw:{table}:{step} take:{table}:{step}
        askend:{table} agree:{table} playon:{table} end:{table} endnow:{table} handover:{table}:{upcard}
        askpace:{table} pace:{table}=daily paceno:{table}:daily paceyes:{table}:daily
        goon:{table} waiton:{table} /give=guest ungive:{table}:{guest} /leave leave:{table}"""),
    ("game", PLAYERS | MODERATORS, "not-seated", "/resume resume:{table} /pause pause:{table} /end"),
    ("game", PLAYERS | MODERATORS, "not-seated", "askclose:{table} close:{table}:1"),
    ("game", MODERATORS, "moderators-only", "overrule:{table} /remove=player"),
    ("game", set(), "no-offer", "decline:{table}"),
    ("host_moderates", {"host"}, "moderators-only not-seated", "askoverrule:{table}"),
    ("seat_asked_for", PLAYERS, "not-seated", "letin:{table}:{guest} turnaway:{table}:{guest}"),
    ("seat_asked_for", PLAYERS, "no-offer", "accept:{table}"),
    ("seat_asked_for", {"guest"}, "no-offer", "decline:{table}"),
    ("seat_asked_for", PLAYERS | {"guest"}, "not-seated", "/leave"),
    ("seat_offered", PLAYERS | {"guest"}, "no-offer", "accept:{table}"),
    ("seat_offered", {"guest"}, "no-offer", "decline:{table}"),
    ("seat_offered", PLAYERS | {"guest"}, "not-seated", "leave:{table}"),
    ("seat_kept", {"guest"}, "no-kept-seat", "notnow:{table}"),
    ("seat_kept", PLAYERS | {"guest"}, "not-seated", "leave:{table}"),
    ("abandoned", EVERYONE, None, "/end askclose:{table} close:{table}:1"),
    ("abandoned", PLAYERS, "not-seated", "hand:{table}"),
    ("finished", PLAYERS, "not-your-game", """
        review:{game} decision:{game}:0 turns:{game}:0:0:on record:{game} retry:{game}:0.1.d:"""),
    ("finished", PLAYERS, "rematch-players", "thread:0:::{game} rematch:{game}"),
    ("finished", MODERATORS, "moderators-only", """
        /export /season season:2 /hide=player hide={player} hidden:0 unhide={player}"""),
    ("night", MODERATORS, "moderators-only", """
        nightpage:{night}:main nighttime:{night} nighttimed:{night} nightplan:{night}:games=2
        nightrule:{night}:jokers=3 nightpick:{night}:0={player} nightdo:{night}:early:"""),
    ("night", EVERYONE, None, """
        /night nightjoin:{night} nightmore:{night} nightresult:{night}:0 nights:0
        nightleave:{night} nightquit:{night}:now"""),
    ("night_to_plan", MODERATORS, "night-none", "/night"),
    ("no_table", {"manager"}, "managers-only", "defaults default:pace=fast night nightset:threads=1"),
    ("no_table", {"manager"}, "managers-only", "defaultback:H1-SY3:H1-SY3 test:start test:skip"),
    ("no_table", {"manager"}, "managers-only", "dailysetup dailyset:hour=8 dailyset:off askzone setzone"),
    ("no_table", EVERYONE, None, "dailyearlier={day}"),
    ("no_table", EVERYONE, None, """
        /rules how rules:1 guide:new /tables /review /settings own settings prefer:wait=never cancel
        /leaderboard leaders board:people:all:wins:0 postboard:people:all:wins:0 /stats poststats
        /history history:0 /daily daily:today dailypost:{day} dailyplay:{day} /forget forget
        /start alone:0 thread:0:::"""),
]  # fmt: skip

# One of these in an answer means that the press was turned away, or was never understood.
TURNED_AWAY = {code for _, _, codes, _ in WHO_MAY for code in (codes or "").split()}
TURNED_AWAY |= {"unknown-control", "bug", "no-table", "wrong-channel", "table-closed"}


class Scene:
    """A new channel with new people. The methods that `WHO_MAY` names bring it to their state."""

    def __init__(self, sim, roles):
        self.sim, self.roles, self.game_id = sim.next_door(), roles, None
        self.cast = {name: sim.person(name, roles=roles.get(name, [])) for name in sorted(EVERYONE)}
        self.people = SimpleNamespace(**self.cast)

    async def no_table(self):
        pass

    night_to_plan = no_table

    async def night(self):
        await self.sim.command(self.people.moderator, "night")
        await self.sim.tap(self.people.moderator, "Post sign-up")
        await self.sim.wait(5)
        await self.sim.press(self.people.player, "sign-up")
        await self.sim.wait(5)

    async def lobby(self):
        await self.sim.seat([self.people.host, self.people.player])

    async def game(self, *hands, computers=0, also=(), **layout):
        await self.sim.seat([self.people.host, self.people.player, *also], computers=computers)
        await self.sim.deal()
        await self.sim.stack(*hands, **layout)

    async def host_moderates(self):
        self.people.host = self.cast["host"] = self.sim.person("host", roles=self.roles["moderator"])
        await self.game()

    async def seat_asked_for(self):
        await self.game(computers=1)
        await self.sim.command(self.people.guest, "join")

    async def seat_offered(self):
        await self.game()
        await self.sim.command(self.people.player, "give", player=self.people.guest)

    async def abandoned(self):
        await self.game()
        for member in self.sim.people:
            await self.sim.command(member, "leave")

    async def finished(self, also=()):
        await self.game("7S", also=also, melds=[(0, "7H 7D 7C")], number=6)
        self.game_id = self.sim.table.id
        await self.sim.play()

    async def seat_kept(self):
        await self.finished(also=[self.people.guest])
        await self.sim.press(self.people.host, "rematch")
        await self.sim.press(self.people.player, "join")

    @property
    def table(self):
        return self.sim.table if self.sim.channel.id in self.sim.bot.tables.by_channel else None

    @property
    def seating(self):
        """All that decides who may do what."""
        if self.table:
            view = self.sim.running.view
            return view.id, view.seats, view.host, view.pending_seats, view.expected, view.round is None
        return None

    async def stored(self):
        async with self.sim.bot.database.session() as session:
            return {
                name: await session.fetch(f"SELECT * FROM {name}") for name in await session.table_names()
            }

    async def press(self, name, press):
        """The codes in `TURNED_AWAY` that the answer has."""
        sim, member = self.sim, self.cast[name]
        facts = {name: each.id for name, each in self.cast.items()}
        facts.update(game=self.game_id, day=day_of(sim.env.now().timestamp()))
        facts.update(night=next(iter(sim.bot.nights.by_id), None))
        if self.table:
            view = sim.running.view
            facts.update(table=view.id, step=view.step_key, upcard=view.upcard_key)
            facts.update(edition=edition(view.setup.rules))
        what, _, value = press.format(**facts).partition("=")
        if what.startswith("/"):
            result = await sim.command(member, what[1:], **({"player": self.cast[value]} if value else {}))
        else:
            if not (sim.public() or sim.private(member)):
                await sim.command(member, "rules")  # A control needs a message to be on.
            message = (sim.public() or sim.private(member))[-1]
            result = await sim.env.press(member, message, f"h1:{what}", [value] if value else None)
        if not result.acknowledged:
            await sim.wait(1)  # Opening a thread waits for its turn among the bot's requests.
        answer = text_of(result)
        return {code for code in TURNED_AWAY if "⚠️ " + translate("en", f"refused-{code}") in answer}


@pytest.fixture(autouse=True)
def no_tap_is_too_soon(monkeypatch):
    """Time stands still here, so that only a press can change the table."""
    monkeypatch.setattr(Click, "too_soon", False)


@pytest.fixture
def submitted(monkeypatch):
    """What clicks have handed to the referee, whose own checks would hide a declaration that is too wide."""
    intents, submit = [], Click.submit

    async def noting(click, intent):
        intents.append(intent)
        await submit(click, intent)

    monkeypatch.setattr(Click, "submit", noting)
    return intents


async def test_every_command_and_control_has_a_row(sim):
    registered = {f"/{each.name}" for each in sim.bot.router.group.commands} | set(sim.bot.router.controls)
    assert {each.split(":")[0].split("=")[0] for *_, row in WHO_MAY for each in row.split()} == registered
    assert sim.bot.tree.get_commands() == [sim.bot.router.group]


@pytest.mark.parametrize("state", dict.fromkeys(state for state, *_ in WHO_MAY))
async def test_only_those_who_may_get_through(sim, submitted, state):
    roles = {
        name: [sim.guild.create_role(name, permissions=discord.Permissions(**{permission: True}))]
        for name, permission in (("moderator", "manage_messages"), ("manager", "manage_guild"))
    }
    rows = [(press, may, codes) for at, may, codes, row in WHO_MAY if at == state for press in row.split()]

    async def staged():
        scene = Scene(sim, roles)
        await getattr(scene, state)()
        return scene

    scene = await staged()
    table, seating, stored = scene.table, scene.seating, await scene.stored()
    for press, may, codes in rows:
        for name in sorted(EVERYONE - may):
            submitted.clear()
            told = await scene.press(name, press)
            assert told and told <= set(codes.split()), (press, name)
            assert scene.table == table and await scene.stored() == stored, (press, name)
            # A player's refusal comes on their panel, which takes a look at the table.
            assert submitted in ([], [Look()] * (name in PLAYERS)), (press, name)
    for press, may, _ in rows:
        for name in sorted(may):
            if seating and scene.seating != seating:
                scene = await staged()
                seating = scene.seating
            # The referee says "already dealt" even to those who may.
            assert await scene.press(name, press) <= {"already-dealt"}, (press, name)


def test_a_seat_cannot_be_required_where_there_is_no_table():
    with pytest.raises(ValueError, match="no table"):
        on("dance", Who.SEATED, table=False)


async def test_a_seat_that_another_process_has_given_counts(sqlite_url):
    transport, host, player = Transport(), Person(10, 1 << 22, 1), Person(11, 1 << 22, 1)
    async with (
        create_bot({"DATABASE_URL": sqlite_url}) as old,
        create_bot({"DATABASE_URL": sqlite_url}) as new,
    ):
        await transport.connect(old)
        await transport.connect(new)
        await transport.command(old, host, "start")
        await transport.command(new, player, "join")
        assert old.tables.by_channel[1].view.seat_of(player.id) is None
        answers = []
        transport.on_panel = lambda user_id, sent: answers.append(sent)
        await transport.command(old, player, "leave")
        assert translate("en", "you-left-lobby") in "".join(answers)
