"""Playing through the bot. The store is read only to choose a move or to check one; Discord makes it."""

import re
from dataclasses import dataclass

from engine.chance import Rng
from engine.games import KEYS
from engine.machu_picchu.state import PutBack
from engine.moves import advance
from engine.players import choose
from referee.tables.turns import make_move
from render.games import narrator
from render.i18n.catalogue import translator

GAMES = KEYS


@dataclass
class Game:
    world: object
    id: int
    place: object
    people: list

    async def sitting(self):
        return await self.world.bot.referee.look(self.id)

    async def table(self):
        return (await self.sitting()).table

    async def log(self):
        return await self.world.bot.referee.store.logs.read(self.id)

    async def moves(self):
        return [(row.seat, row.text) for row in await self.log() if row.stands]

    async def is_over(self):
        return not (await self.table()).is_open

    async def to_move(self):
        """The person whose move it is, standing in the game's thread."""
        table = await self.table()
        user = table.seats[table.to_act[0]].user
        return next(person for person in self.people if person.id == user).go(self.place)

    async def others(self):
        mover = await self.to_move()
        return [person.go(self.place) for person in self.people if person is not mover]

    async def next_move(self, level="easy"):
        """The rules, the view and the move that a computer player would make for the seat to act."""
        sitting = await self.sitting()
        view = sitting.view(sitting.table.to_act[0])
        return sitting.game, view, choose(sitting.game, level, view, Rng(sitting.table.logged))

    async def move_text(self, level="easy"):
        rules, _, move = await self.next_move(level)
        return rules.write(move)

    async def type_move(self, level="easy"):
        return await typed(await self.to_move(), await self.move_text(level))

    async def build(self, level="easy", screen=None):
        """Tap up to the confirmation. Returns that screen, and the taps so far, Play included."""
        person, (rules, view, move) = await self.to_move(), await self.next_move(level)
        screen = screen or await person.tap("Play", on=self.turn_post)
        return await tap_through(screen, rules, view, move)

    async def tap_move(self, level="easy"):
        screen, _ = await self.build(level)
        return await screen.tap("Confirm")

    async def play_until(self, reached, level="easy"):
        """Type moves until `reached(sitting)` holds. Fails if the game ends first."""
        while not reached(await self.sitting()):
            assert not await self.is_over(), "the game ended first"
            await self.type_move(level)

    async def skip_until(self, reached):
        """Like `play_until`, but straight through the referee and with one post, which is far quicker."""
        async with self.world.bot.referee.at(self.id) as sitting:
            while not reached(sitting):
                seat = sitting.table.to_act[0]
                move = choose(sitting.game, "easy", sitting.view(seat), Rng(sitting.table.logged))
                make_move(sitting, seat, move, "person")
        await self.world.tick()

    async def skip_to_end(self):
        await self.skip_until(lambda sitting: not sitting.table.is_open)

    async def play_out(self, level="easy"):
        await self.play_until(lambda sitting: not sitting.table.is_open, level)

    @property
    def turn_posts(self):
        """All but the newest have shrunk to their words and Play."""
        return [post for post in self.place.posts if post.files or is_shrunk(post)]

    @property
    def turn_post(self):
        return self.turn_posts[-1]


def is_shrunk(post):
    return [id.split(":")[1] for id in post.custom_ids] == ["play"]


async def typed(person, text):
    """Type a whole move, and confirm it where the bot asks first: a visit with no deal."""
    screen = await person.slash("move", move=text)
    asks = screen and "✅" not in screen.text and [id for id in screen.custom_ids if ":confirm:" in id]
    return await person.forge(asks[0], on=screen) if asks else screen


def must_put_back(sitting):
    """Whether Machu Picchu waits for a secret choice of cards."""
    board = sitting.state.board
    return any(isinstance(entry, PutBack) for entry in board.seats[board.to_act[0]].inbox[:1])


async def tap_through(screen, rules, view, move, language="en"):
    tr = translator(language)
    words, draft, taps = narrator(rules.key, tr, "ABCDE"), advance(rules, view, ()), 1
    while draft != move:
        if draft != move[: len(draft)]:
            draft = move[: next(n for n, (a, b) in enumerate(zip(draft, move, strict=False)) if a != b)]
            screen = await screen.tap(words.change(view, draft))
        else:
            step = move[len(draft)]
            label = words.choice(view, draft, step).label
            while label not in (*screen.buttons, *screen.options):
                screen, taps = await screen.tap("More choices"), taps + 1
            screen = await screen.choose(label)
            draft = advance(rules, view, (*draft, step))
        taps += 1
    return screen, taps


async def open_lobby(host, game="hawaii", **options):
    await host.slash("game new", game=game, **options)
    return host.place.last


async def start_game(world, people, game="hawaii", computers=(), channel=None, **options):
    """People sit in the order given, then the computers ("Easy", "Hard", "Random")."""
    host, channel = people[0], channel or world.channel
    threads = {thread.id for thread in channel.threads}
    lobby = await open_lobby(host.go(channel), game, **options)
    number = int(re.search(r"#(\d+)", lobby.text)[1])
    for person in people[1:]:
        await person.forge(lobby.custom_ids[0], on=lobby)
    for level in computers:
        await host.forge(lobby.now.menus[0]["custom_id"], level.lower(), on=lobby)
    await host.forge(lobby.custom_ids[2], on=lobby)
    place = next((thread for thread in channel.threads if thread.id not in threads), channel)
    for person in people:
        person.go(place)
    return Game(world, number, place, list(people))


async def in_turn_order(game):
    """Of a game of Hawaii."""
    return [game.people[seat] for seat in (await game.sitting()).state.board.order]


async def placed(world, people, **options):
    """Machu Picchu once everyone has placed a potter, and its people in the order of their turns."""
    game, order = await start_game(world, people, "machu-picchu", **options), []
    for _ in people:
        order.append(await game.to_move())
        await typed(order[-1], "place potter")
    return game, *order


async def planned(person, text):
    """Type a plan, and confirm it if that is asked."""
    screen = await person.slash("plan", moves=text)
    return await screen.tap("Confirm") if "Confirm" in screen.buttons else screen
