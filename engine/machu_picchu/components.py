"""The game's fixed vocabulary: goods, cards, Incas and districts, and which belongs to which."""

from typing import Literal, get_args

Good = Literal["corn", "llama", "coca", "pottery", "cloth"]
Priest = Literal["virgin", "puma", "condor"]
"""Virgins count among the priests wherever the rules treat them alike."""
Symbol = Literal[Good, Priest]
District = Literal[
    "corn",
    "llamas",
    "coca",
    "potters",
    "weavers",
    "sun-temple",
    "puma-temple",
    "condor-temple",
    "main-temple",
    "watchman",
    "palace",
    "sundial",
    "market",
    "virgins",
    "priests",
]
Ending = Literal["rescue", "conquest"]

GOODS: tuple[Good, ...] = get_args(Good)
WARES = GOODS[1:]
"""The goods that the market trades and the main temple takes: all but corn."""
PRIESTS: tuple[Priest, ...] = get_args(Priest)
SYMBOLS: tuple[Symbol, ...] = (*GOODS, *PRIESTS)
DISTRICTS: tuple[District, ...] = get_args(District)
SEATS = range(2, 6)

PRODUCES: dict[District, Good] = dict(zip(DISTRICTS[:5], GOODS, strict=True))
WORKPLACE: dict[Good, District] = {good: district for district, good in PRODUCES.items()}
INCA: dict[Good, str] = dict(zip(GOODS, ("farmer", "herder", "planter", "potter", "weaver"), strict=True))
"""Boards and events name an Inca by its good; moves name it by its trade."""

TEMPLE: dict[Priest, District] = {"virgin": "sun-temple", "puma": "puma-temple", "condor": "condor-temple"}
SERVED_BY: dict[District, Priest] = {district: priest for priest, district in TEMPLE.items()}
TEMPLES: tuple[District, ...] = (*SERVED_BY, "main-temple")
ONCE_A_DAY: tuple[District, ...] = (*PRODUCES, *TEMPLES)

HIRED_AT: dict[Good, District] = {
    "corn": "watchman",
    "llama": "watchman",
    "coca": "palace",
    "pottery": "palace",
    "cloth": "palace",
}
HOUSE: dict[Priest, District] = {"virgin": "virgins", "puma": "priests", "condor": "priests"}
