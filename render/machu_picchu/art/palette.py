"""The colours of the place."""

from engine.machu_picchu.components import Symbol

GRANITE = "#d9cdb6"
MORTAR = "#8f8069"
THATCH = "#d9a441"
DOORWAY = "#46322a"
GRASS = "#8cc152"
FOREST = "#2f6b45"
CLAY = "#cf6130"
COCHINEAL = "#b8234f"
TURQUOISE = "#22b3ad"
NIGHT = "#272a5c"
SKIN = "#d8935c"

SYMBOL_COLOURS: dict[Symbol, str] = {
    "corn": "#f5c32c",
    "llama": "#c9b79c",
    "coca": "#3fa548",
    "pottery": CLAY,
    "cloth": "#d6337f",
    "virgin": "#f58a7a",
    "puma": "#1d7f78",
    "condor": "#8fcdf2",
}
