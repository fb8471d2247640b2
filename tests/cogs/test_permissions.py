"""Who may do what: every command and every button, for everyone, at every stage of a game."""

import re
from datetime import timedelta
from pathlib import Path

import pytest
from discord import app_commands

from cogs import app
from cogs.ui.request import Request
from engine.reviews import Moment, Review
from referee import refusal
from tests.cogs.playing import Game, open_lobby, start_game
from tests.cogs.storage import Checkpoint, stored

pytestmark = pytest.mark.world(effort=1)

# A cell is C (changes something), s (only shows something, or keeps a private draft) or . (refused).
# Its five letters are for: the player to move (in a lobby, its host), another player, a spectator,
# a moderator with no seat, and a moderator of another server.
AT_TABLE = """
action           command      lobby  running  finished
join             -            ..CC.  .....    .....
leave            -            CC...  .....    .....
add-computer     -            CC...  .....    .....
remove-computer  -            CC...  .....    .....
terms            -            ss...  .....    .....
seats            -            ss...  .....    .....
start            -            CC...  .....    .....
board            board        .....  ssss.    ssss.
board-text       -            .....  ssss.    ssss.
log              log          .....  ssss.    ssss.
export           game_export  .....  ssss.    ssss.
rules            -            ssss.  ssss.    ssss.
rule             -            ss...  ss...    ss...
hand             hand         .....  ss...    ss...
play             -            .....  ss...    ss...
move             move         .....  Cs...    .....
step             -            .....  ss...    ss...
back             -            .....  ss...    ss...
change           -            .....  ss...    ss...
more             -            .....  ss...    ss...
whole            -            .....  ss...    ss...
hint             -            .....  ss...    ss...
cancel           -            ss...  ss...    ss...
confirm          -            .....  Cs...    ss...
plan             plan         .....  ss...    .....
try              -            .....  ss...    .....
keep-first       -            .....  ss...    .....
plan-typed       -            .....  ss...    .....
plan-edit        -            .....  ss...    .....
always           -            .....  CC...    .....
notes            notes        .....  ss...    .....
unnote           -            .....  ss...    .....
unplan           -            ss...  sC...    ss...
orders           -            .....  CC...    .....
undo             undo         .....  ss...    .....
undo-now         -            .....  CC...    .....
nudge            nudge        .....  .C...    .....
pause            game_pause   .....  CC...    .....
resume           game_resume  .....  .....    .....
pace             game_pace    .....  CC...    .....
replace          game_replace .....  .C...    .....
agree            -            .....  CC...    .....
decline          -            .....  CC...    .....
resign           -            ss...  ss...    .....
-                game_resign  .....  ss...    .....
remove-person    -            s..s.  .....    .....
resign-now       -            CC...  CC...    .....
keep-seat        -            ss...  sC...    ss...
take             -            .....  .sC..    .....
end              game_end     ss.s.  ss.s.    .....
end-agreed       -            CC...  CC...    .....
end-now          -            ...C.  ...C.    .....
end-damaged      -            .....  .....    .....
here             game_here    CC...  CC...    .....
review           -            .....  .....    ssss.
review-graph     -            .....  .....    ssss.
review-move      -            .....  .....    .....
review-try       -            .....  .....    .....
rematch          -            .....  .....    CC...
"""
# The player to move has called a game night, for which the other player has signed up.
ANYWHERE = """
action        command    anywhere
-             game_new   CCCCC
new           -          sssss
find          game_find  sssss
wishes        -          sssss
no-digest     -          ssCCC
list          game_list  sssss
help          help       sssss
-             rules      sssss
learn         learn      sssss
lesson-hawaii -          sssss
lesson-machu-picchu -    sssss
learn-play    -          CCCCC
stats         stats      sssss
scratch       -          .....
which         -          .....
away          away       CCCCC
return        -          ssCCC
unbook        -          ssCCC
zone          settings   CCCCC
quiet         -          CCCCC
default-zone  -          ...CC
default-quiet -          ...CC
no-dms        -          ssCCC
-             defaults   ...CC
-             forget     sssss
forget        -          CCsss
night-call    night      CCCCC
night-join    -          ..CC.
night-leave   -          CC...
night-start   -          C..C.
night-cancel  -          C..C.
night-skip    -          C..C.
night-tables  -          ssss.
night-pick    -          ssss.
night-move    -          s..s.
night-time    -          C..C.
night-here    -          .....
league-open   -          .....
stats-person  -          .....
history       game_history sssss
history-game  -          .....
-             review     .....
-             league_new CCCCC
league-standings league_standings ssss.
league-rules  -          ssss.
league-export -          ssss.
league-join   -          ..CC.
league-leave  -          CC...
league-start  -          .....
league-next   -          .....
league-ask    -          s..s.
league-rule   -          C..C.
"""
BOUND_TO_A_POSITION = ["add-computer", "remove-computer", "confirm", "undo-now", "agree", "decline"]
JUNK = ["-1", "9" * 19, "p٣.٣ @everyone'; DROP TABLE tables; --"]


def rows(table):
    head, *lines = (line.split() for line in table.strip().splitlines())
    for line in lines:
        row = dict(zip(head, line, strict=True))
        yield row | {key: row[key].strip("-").replace("_", " ") for key in ("action", "command")}


def test_the_table_has_every_action():
    listed = [row["action"] for table in (AT_TABLE, ANYWHERE) for row in rows(table) if row["action"]]
    features = app.FEATURES
    assert sorted(listed) == sorted(name for feature in features for name in feature.actions.by_name)


class Club:
    """Five kinds of people around one game, each of whose tries starts from the same database."""

    def __init__(self, world, monkeypatch):
        self.world, self.refusals = world, []
        self.players = [world.person(name) for name in ("Ana", "Ben", "Cleo")]
        self.watcher, self.mod = world.person("Wanda"), world.person("Mo", moderator=True)
        self.outsider = world.add_server("Other").person("Otto", moderator=True)
        self.hall, self.keys, self.versions = world.server.add_channel("hall"), {}, {}
        refuse = Request.refuse
        monkeypatch.setattr(
            Request, "refuse", lambda call, text: self.refusals.append(text) or refuse(call, text)
        )

    async def lobby(self):
        self.mover, self.other = self.players[:2]
        card = await open_lobby(self.mover, "machu-picchu")
        await self.other.tap("Join", on=card)
        await self.mover.pick("Easy", on=card.now)
        self.game = Game(self.world, 1, self.world.channel, self.players[:2])

    async def running(self):
        """With a draft, a plan, a vote, an offered seat and a long silence, so that each action has a use."""
        game = self.game = await start_game(
            self.world, self.players, "machu-picchu", pace="relaxed", hints=True
        )
        await game.skip_until(lambda sitting: sitting.table.logged == 9)
        self.mover, (self.other, third) = await game.to_move(), await game.others()
        screen = await self.other.slash("plan")
        while "Add to plan" not in screen.buttons:
            screen = await screen.choose((screen.options or screen.buttons)[0])
        await screen.tap("Add to plan")
        await self.world.pass_time(days=3, step=timedelta(days=3))
        await third.slash("game pause")
        await self.other.slash("game resign", to=self.watcher)
        table, (screen, _) = await game.table(), await game.build()
        draft = screen.button("Confirm")["custom_id"].rpartition(":")[2]
        self.keys = dict.fromkeys(("step", "back", "change", "confirm"), draft)
        self.keys |= {"move": await game.move_text(), "take": table.seat_of(self.other.id)}
        self.versions = dict.fromkeys(("agree", "decline"), table.votes[0].number)

    async def finished(self):
        self.mover, self.other = self.players[:2]
        self.game = await start_game(self.world, self.players[:2], "machu-picchu")
        await self.game.skip_to_end()
        await self.world.bot.referee.store.reviews.save(1, Review([Moment(0, [0.5, 0.5])], known=True))

    async def open(self, stage):
        await getattr(self, stage)()
        await self.mover.go(self.hall).slash("night", game="hawaii")
        await self.other.tap("Sign up", on=self.hall.last)
        self.sheet, self.abroad = self.hall.last, await self.outsider.slash("help")
        await self.mover.slash("league new", game="hawaii")
        await self.other.tap("Join", on=self.hall.last)
        self.everyone = [self.mover, self.other, self.watcher, self.mod, self.outsider]
        self.position, soon = (await self.game.table()).position, round(self.world.time()) + 9000
        self.keys = {"move": "rest", "take": 0} | self.keys
        self.keys |= {
            "add-computer": "easy",
            "orders": "llamas=all",
            "always": "llamas=all",
            "plan-typed": ";",
            "pace": "live",
            "replace": self.mover.id,
        }
        self.keys |= {"zone": "America/Lima", "night-call": "hawaii", "learn-play": "hawaii", "which": "1.0"}
        self.keys |= {"default-zone": "America/Lima", "quiet": "1-9", "default-quiet": "1-9"}
        self.versions |= {"away": soon, "night-call": soon, "night-time": soon}
        self.versions |= {
            f"night-{what}": 1
            for what in ("join", "leave", "start", "cancel", "skip", "tables", "move", "here")
        }
        self.versions |= {row["action"]: 1 for row in rows(ANYWHERE) if row["action"].startswith("league")}
        self.keys |= {"night-pick": 1, "night-time": 1, "league-ask": "end", "league-rule": "end"}
        self.options = {
            "move": {"move": self.keys["move"]},
            "game pace": {"pace": "live"},
            "game replace": {"player": self.mover},
            "league new": {"game": "hawaii"},
            "game new": {"game": "hawaii"},
            "night": {"game": "machu-picchu"},
            "away": {"until": "in 2 weeks"},
            "settings": {"dms": True},
            "defaults": {"pace": "live"},
        }
        self.checkpoint = Checkpoint(self.world)
        return self

    def click(self, person, action, *values, table=1, stale=0):
        version = self.versions.get(action, self.position) - stale
        custom_id = f"1:{action}:{table}:{version}:{self.keys.get(action, '')}"
        return self.forge(person, custom_id, *values)

    def forge(self, person, custom_id, *values):
        return person.forge(custom_id, *values, on=self.abroad if person is self.outsider else self.sheet)

    def command(self, person, name):
        if person is not self.outsider:
            person.go(self.hall if name == "game here" else self.game.place)
        options = self.options.get(name, {})
        if person is self.outsider and "player" in options:
            options = {"player": person}
        return person.slash(name, **options)

    async def outcome(self, attempt):
        self.refusals.clear()
        calls = len(self.world.discord.calls)
        screen = await attempt
        changed = self.checkpoint.restore()
        if not self.refusals:
            assert changed or screen.private
            return "C" if changed - {"drafts"} else "s"
        assert not changed and not any("/channels/" in call for call in self.world.discord.calls[calls:])
        assert screen.private and not screen.files and not screen.components
        assert "went wrong" not in screen.text and "gold" not in screen.text.lower()
        return "."

    async def wrong_cells(self, table, column):
        wrong = []
        for row in rows(table):
            for name, how in ((row["action"], self.click), (row["command"], self.command)):
                found = "".join([await self.outcome(how(person, name)) for person in self.everyone if name])
                if name and found != row[column]:
                    wrong.append(f"{how.__name__} {name}: {found}, not {row[column]}")
        return wrong


@pytest.fixture
def club(world, monkeypatch):
    return Club(world, monkeypatch)


@pytest.mark.parametrize("stage", ["lobby", "running", "finished"])
async def test_each_cell_at_a_table(club, stage):
    await club.open(stage)
    assert "\n".join(await club.wrong_cells(AT_TABLE, stage)) == ""
    for action in BOUND_TO_A_POSITION:
        assert await club.outcome(club.click(club.mover, action, stale=1)) != "C", action


async def test_each_cell_away_from_a_table_and_the_table_has_every_command(world, club):
    await club.open("lobby")
    assert "\n".join(await club.wrong_cells(ANYWHERE, "anywhere")) == ""
    commands = [each for each in world.bot.tree.walk_commands() if isinstance(each, app_commands.Command)]
    listed = [row["command"] for table in (AT_TABLE, ANYWHERE) for row in rows(table) if row["command"]]
    assert sorted(listed) == sorted(command.qualified_name for command in commands)


async def test_forged_ids_and_menu_values_are_answered_and_make_no_move(world, club):
    await club.open("running")
    mover, log = club.mover, stored(world)["moves"]
    malformed = ["play", "2:play:1:1:", "1:play:1", "1:nonsense:1:1:", "1:play:-1:1:", "1:play:١:1:"]
    for custom_id in (*malformed, f"1:play:{'9' * 40}:1:", f"1:away:0:{'9' * 15}:", "1:night-join:0:99:"):
        assert await club.outcome(club.forge(mover, custom_id)) == ".", custom_id

    # Another server's game cannot be told from one that does not exist.
    assert (await club.click(club.outsider, "board")).text == (await club.click(mover, "board", table=9)).text

    takes_a_key = {
        *club.keys,
        "board",
        "board-text",
        "log",
        "hand",
        "rules",
        "more",
        "resign",
        "undo",
        "undo-now",
        "new",
        "find",
        "wishes",
        "list",
        "help",
    }
    for action in sorted(takes_a_key):
        for junk in JUNK:
            await club.click(mover, action, junk)
        assert stored(world)["moves"] == log, action
        club.checkpoint.restore()


async def test_the_menu_that_asks_which_game_gives_no_more_rights(world, ana, ben, cleo):
    for players in ([ana, ben], [ana, ben], [ben, cleo]):
        await start_game(world, players, "machu-picchu")
    menu = await ana.go(world.channel).slash("hand")
    check = menu.option(menu.options[0])["value"].partition(".")[2]
    assert "no seat" in (await ana.forge(menu.custom_ids[0], f"3.{check}", on=menu)).text
    menu = await ana.slash("hand")
    assert "no such game" in (await ana.forge(menu.custom_ids[0], f"{'9' * 19}.{check}", on=menu)).text


def test_the_manual_has_every_command_and_the_real_limits():
    manual = (Path(__file__).parents[2] / "docs" / "host" / "permissions.md").read_text(encoding="utf-8")
    commands = {row["command"] for table in (AT_TABLE, ANYWHERE) for row in rows(table)} - {""}
    assert commands == set(re.findall(r"`/([a-z ]+)`", manual))
    for limit in (refusal.GAMES_A_PERSON, refusal.GAMES_A_SERVER, refusal.NIGHTS_A_SERVER):
        assert f"| {limit} |" in manual
