"""Lettering in Nunito: measuring, fitting, and what to do with characters that it lacks."""

import unicodedata
from functools import lru_cache
from pathlib import Path
from threading import RLock

from PIL import Image, ImageDraw, ImageFont

from render.art.cache import LETTERING

SMALLEST = 33
"""In a picture 1,200 px wide, this is 11 px on a phone that shows it 400 px wide."""
CAP_HEIGHT = 0.705

_FOLDER = Path(__file__).parent / "fonts"
_FILES = {False: "Nunito-ExtraBold.ttf", True: "Nunito-Black.ttf"}
_FREETYPE = RLock()
"""A FreeType face serves one thread at a time."""


@lru_cache(maxsize=48)
def _font(size: int, heavy: bool) -> ImageFont.FreeTypeFont:
    # The basic layout is in every build of Pillow, so text is as wide on every host.
    return ImageFont.truetype(_FOLDER / _FILES[heavy], size, layout_engine=ImageFont.Layout.BASIC)


def check_fonts() -> str:
    """The font's name. Raises OSError, naming the file, if pictures could not be lettered."""
    for name in _FILES.values():
        try:
            with (_FOLDER / name).open("rb") as file:
                ImageFont.truetype(file, SMALLEST).getmask("Añß")
        except (OSError, ImportError) as error:
            raise OSError(f"the font {_FOLDER / name} cannot be used: {error}") from error
    return "Nunito"


@lru_cache(maxsize=4096)
def _glyph(character: str) -> int:
    with _FREETYPE:
        return hash(bytes(_font(20, False).getmask(character)))


def has_glyph(character: str) -> bool:
    return _glyph(character) != _glyph("\uffff")


def _stand_in(character: str) -> str:
    """The character, or its plain form (𝓐 is A), or nothing."""
    if character.isspace():
        return " "
    for form in (character, unicodedata.normalize("NFKD", character)):
        if kept := "".join(c for c in form if unicodedata.category(c)[0] not in "CM" and has_glyph(c)):
            return kept
    return ""


@lru_cache(maxsize=2048)
def drawable(text: str) -> str:
    """The text on one line, without control marks, stacked accents or anything that the font lacks."""
    return " ".join("".join(map(_stand_in, unicodedata.normalize("NFC", text))).split())


@lru_cache(maxsize=4096)
def width_of(text: str, size: int, heavy: bool = False) -> int:
    with _FREETYPE:
        left, _, right, _ = _font(size, heavy).getbbox(drawable(text))
    return round(right - left)


def fit(text: str, size: int, room: float, heavy: bool = False) -> tuple[str, int]:
    """The text and a size at which it fits: smaller first, then cut short with an ellipsis."""
    text = drawable(text)
    if (width := width_of(text, size, heavy)) > room:
        size = max(min(size, SMALLEST), int(size * room / width) - 1)
    if width_of(text, size, heavy) <= room:
        return text, size
    text = text[: int(len(text) * max(room, 0) / width_of(text, size, heavy)) + 4]
    while text and width_of(text.rstrip() + "…", size, heavy) > room:
        text = text[:-1]
    return text.rstrip() + "…", size


def wrap(text: str, size: int, room: float) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and width_of(f"{lines[-1]} {word}", size) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def lettering(text: str, size: int, heavy: bool, halo: int = 0) -> Image.Image:
    """A mask as large as the ink. Its `info["top"]` is how far its top is below the baseline."""

    def draw() -> Image.Image:
        with _FREETYPE:
            font = _font(size, heavy)
            left, top, right, bottom = map(round, font.getbbox(text, anchor="ls", stroke_width=halo))
            mask = Image.new("L", (right - left, bottom - top))
            ImageDraw.Draw(mask).text((-left, -top), text, 255, font, anchor="ls", stroke_width=halo)
        mask.info["top"] = top
        return mask

    return LETTERING.get((text, size, heavy, halo), draw)
