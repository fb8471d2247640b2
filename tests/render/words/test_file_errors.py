"""Whatever is wrong with an option or an edition is said in the reader's language."""

import json

import msgspec
import pytest

from engine.chance import Rng
from engine.errors import FileError, Phrase
from engine.formats.editions import edition_from, load_edition, load_edition_file
from engine.games import ALL_KEYS, game_named
from render.i18n.catalogue import translator
from render.words.file_errors import file_error_text
from tests.engine.fuzzing import damaged, mutate


async def test_through_the_bot(world, ana, editions):
    (editions / "roto.toml").write_text(
        'format = 1\ngame = "hawaii"\nextends = "standard"\ntiki_feet = [0, -1, 2, 3]'
    )
    ana.speak("es-ES")
    said = (await ana.slash("game new", game="hawaii", edition="roto")).text.replace("\\", "")
    assert said.endswith("roto.toml: tiki_feet, elemento 2: se esperaba un número entero >= 0, pero hay -1")
    ana.speak("de")
    said = (await ana.slash("game new", game="machu-picchu", options="reactions=nie")).text
    assert said.endswith("die Option reactions ist later oder now, nicht 'nie'")


@pytest.mark.parametrize("key", ALL_KEYS)
def test_every_cause_that_damage_finds_is_translated(key, tmp_path):
    game, rng, causes = game_named(key), Rng(0), set()
    whole, text = msgspec.json.encode(load_edition(game)), (game.editions / "standard.toml").read_bytes()
    for turn in range(60):
        try:
            if turn % 3:
                mutate(data := json.loads(whole), rng)
                edition_from(game, data)
            else:
                (tmp_path / "box.toml").write_bytes(damaged(text, rng))
                load_edition_file(game, tmp_path / "box.toml")
        except FileError as error:
            assert isinstance(error.cause, Phrase), f"put this cause in `tr_later`, and translate it: {error}"
            assert file_error_text(translator("de"), error) != str(error)
            causes.add(error.cause)
    assert len(causes) > 3
