import json
from pathlib import Path

from PIL import Image

RECORD = Path(__file__).parents[2] / "fixtures" / "format-1-machu-picchu.json"


def test_a_record_of_the_first_release_is_reviewed_as_text_and_a_picture(chasqui, home):
    record = json.loads(RECORD.read_text())
    (home / "game.json").write_text(json.dumps(record | {"moves": record["moves"][:16], "result": None}))
    ran = chasqui("review game.json")
    assert ran.status == 0 and "Turning points" in ran.out and "Played: " in ran.out and "**" not in ran.out
    assert Image.open(home / "game-review.png").format == "PNG"


def test_several_records_are_refused(chasqui, home):
    (home / "games.json").write_text(RECORD.read_text().strip() + "\n" + RECORD.read_text())
    assert "a review is of one game" in chasqui("review games.json").refusal
