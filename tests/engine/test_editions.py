from pathlib import Path

import pytest
from msgspec.structs import replace

from engine.errors import FileError
from engine.formats.editions import LARGEST, edition_files, load_edition, load_edition_file
from engine.games import game_named
from tests.engine.savings import SAVINGS

HAWAII, MACHU = game_named("hawaii"), game_named("machu-picchu")
FIXTURES = Path(__file__).parents[1] / "fixtures"
SHIPPED = ("standard", "rulebook", "first-standard", "first-rulebook")
HEAD = 'format = 2\ngame = "hawaii"\nextends = "standard"\n'
BOX = f"""# Señor's box
{HEAD}name = "my box"
equal_qualifies = true
lengths_needed = [8, 7, 6, 5, 4]

[effects]
shell-hut = [2, 3]
"""


@pytest.fixture
def load(tmp_path):
    def load(content, game=HAWAII):
        (tmp_path / "box.toml").write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_edition(game, "box", tmp_path)

    return load


@pytest.fixture(scope="module")
def box():
    standard = load_edition(HAWAII)
    effects = standard.effects | {"shell-hut": (2, 3)}
    return replace(
        standard, name="my box", equal_qualifies=True, lengths_needed=(8, 7, 6, 5, 4), effects=effects
    )


@pytest.mark.parametrize("saving", SAVINGS)
def test_tables_merge_and_lists_replace_however_the_file_is_saved(load, box, saving):
    assert load(SAVINGS[saving](BOX)) == box


@pytest.mark.parametrize(
    "text",
    [
        BOX.upper(),
        BOX.replace("my box", "my\\n\\u202ebox").replace("standard", "ｓｔａｎｄａｒｄ"),
        BOX.replace("shell-hut", '" Shell Hut "').replace("lengths_needed", "Lengths-Needed"),
        BOX.replace("= 2", '= "2"').replace("[2, 3]", '[" 2 ", 3.0]').replace("true", "'True'"),
        BOX.replace('"hawaii"', '" Hawaii "').replace('"standard"', "'Standard '"),
    ],
)
def test_case_spaces_and_quotes_are_forgiven(load, box, text):
    assert load(text) == box


def test_tables_merge_at_every_depth(load):
    standard = load_edition(MACHU)
    edition = load(HEAD.replace("hawaii", "Machu Picchu") + "production.corn.inca_cost.cloth = 2", MACHU)
    corn = standard.production["corn"]
    assert edition.production["corn"] == replace(corn, inca_cost=corn.inca_cost | {"cloth": 2})
    assert replace(edition, name="standard", production=standard.production) == standard
    assert edition.name == "box"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "the key format is missing"),
        ("format = 1", "the key game is missing"),
        (HEAD.replace("2", "3"), "format: this release reads formats 1 to 2, not 3; upgrade"),
        (HEAD.replace("hawaii", "chess"), "game: there is no game 'chess'"),
        (HEAD.replace("standard", "deluxe"), "extends: hawaii has no edition 'deluxe'; it has standard"),
        (HEAD.replace("standard", "box"), "extends: 'box' leads back to this file"),
        (HEAD.replace('extends = "standard"', ""), "the key start_fruit is missing"),
        (HEAD + "tiki_feet = [1, 2", "end of document: not valid TOML"),
        (HEAD + "name = my box", "line 4, column 8: not valid TOML"),
        (HEAD + "tiky_feet = 1", "unknown key 'tiky-feet'; did you mean tiki_feet?"),
        (HEAD + "tiki_feet = [1, 2]", "tiki_feet: expected a list of 4, found 2"),
        (HEAD + "tiki_feet = [1, 2, -3, 4]", "tiki_feet, item 3: expected a whole number >= 0, found -3"),
        (HEAD + "supply.hula = 'many'", "supply.hula: expected a whole number, found 'many'"),
        (HEAD + "supply.hula = 1.5", "supply.hula: expected a whole number, found 1.5"),
        (HEAD + "supply.hula = true", "supply.hula: expected a whole number, found True"),
        (HEAD + "supply.hola = 1", "supply: unknown name 'hola'; did you mean hula?"),
        (HEAD + "supply.hula = 1\nsupply.Hula = 2", "supply: the key 'Hula' is given twice"),
        (HEAD + "docks = [{feet = 3}]", "docks, item 1: the key points is missing"),
        (HEAD + 'name = " "', "name: expected 1 to 60 characters"),
        (HEAD + f"paths = {[1] * 1001}", "paths: more than the limit of 1,000 items"),
        (HEAD + "paths = ['beach-a']", "paths"),
        (HEAD + "a = " + "[" * 17 + "]" * 17, "nested more than 16 levels deep"),
        (HEAD + "a = " + "[" * 9999, "nested more than 16 levels deep"),
        (HEAD + "a." * 50_000 + "a = 1", "line 4: nested more than 16 levels deep"),
        (HEAD + "a = " + "9" * 9999, "a number has too many digits"),
        (HEAD + "#" * LARGEST, "the file is larger than the limit of 256 KB"),
        (b"PK\3\4\0\0", "this is not a text file"),
    ],
    ids=lambda value: repr(value[-25:]),
)
def test_a_fault_is_one_line_with_its_place_and_cause(load, text, said):
    with pytest.raises(FileError) as refused:
        load(text)
    assert str(refused.value).startswith(f"box.toml: {said}")
    assert str(refused.value).isprintable()


def test_own_files_are_listed_by_game_and_a_broken_one_hides_none(tmp_path):
    (tmp_path / "My Box.TOML").write_text(BOX, encoding="utf-8")
    (tmp_path / "standard.toml").write_text(HEAD + "long_hut_length = 3")
    (tmp_path / "broken.toml").write_text("[[")
    (tmp_path / "heir.toml").write_text(HEAD.replace("standard", "broken"))
    (tmp_path / "notes.txt").write_text(HEAD)
    (tmp_path / "folder.toml").mkdir()
    own = {"my-box", "own-standard", "broken", "heir"}
    assert set(edition_files(HAWAII, tmp_path)) == {*SHIPPED, *own}
    assert list(edition_files(MACHU, tmp_path)) == [*SHIPPED, "broken"]
    assert load_edition(HAWAII, " My Box", tmp_path).name == "my box"
    assert load_edition(HAWAII, "own-standard", tmp_path).long_hut_length == 3
    assert load_edition(HAWAII, "standard", tmp_path) == load_edition(HAWAII)
    with pytest.raises(FileError, match=r"^heir\.toml: extends broken\.toml: .*not valid TOML"):
        load_edition(HAWAII, "heir", tmp_path)
    with pytest.raises(FileError, match="this is an edition of hawaii, not of machu-picchu"):
        load_edition_file(MACHU, tmp_path / "heir.toml")


def test_a_missing_folder_leaves_those_that_ship(tmp_path):
    assert edition_files(HAWAII, tmp_path / "gone") == edition_files(HAWAII)


def test_a_name_is_never_a_path(tmp_path):
    (tmp_path / "own").mkdir()
    (tmp_path / "box.toml").write_text(HEAD)
    for name in ("../box", "../box.toml", str(tmp_path / "box"), str(tmp_path / "box.toml")):
        with pytest.raises(FileError, match="has no edition"):
            load_edition(HAWAII, name, tmp_path / "own")


def test_files_of_format_1_still_load():
    hawaii = load_edition_file(HAWAII, FIXTURES / "format-1-hawaii.toml")
    assert (hawaii.name, hawaii.lengths_needed, hawaii.supply["hula"]) == ("kept", (8, 7, 6, 5, 4), 10)
    machu = load_edition_file(MACHU, FIXTURES / "format-1-machu-picchu.toml")
    assert (machu.name, machu.trail.summit, machu.start.goods["corn"]) == ("kept", 20, 3)
