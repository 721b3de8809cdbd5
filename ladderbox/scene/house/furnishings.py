"""What each floor's stars bring, in order, and the colours that it is done up in."""

from typing import NamedTuple

from ladderbox.levels.world_map import Floor
from ladderbox.scene.art import Art
from ladderbox.scene.themes import Tint, tint

# Places run from 0 to 10, along the part of the back wall that has no doors.
WINDOW_PLACES = 2.9, 7.1
CEILING = 4.0


class Furnishing(NamedTuple):
    """What one star brings. With no `places`, it is repeated all along the wall."""

    name: str
    art: Art
    places: tuple[float, ...]
    size: float
    up: float = 0  # from the floor to its foot
    out: float = 0  # from the wall. Those that are farther out are painted later
    glow: float = 0  # the height within it at which it shines, as a share, if it is a lamp
    dyed: bool = False  # It takes the colour of the floor's cloth.


class Scheme(NamedTuple):
    """How a floor looks once it has all its stars."""

    wall: Tint
    boards: Tint
    cloth: Tint
    furnishings: tuple[Furnishing, ...]


def _stands(name: str, art: Art, size: float, *places: float, glow: float = 0) -> Furnishing:
    return Furnishing(name, art, places, size, out=0.45, glow=glow)


def _hangs(name: str, art: Art, *places: float, up: float = 2, glow: float = 0) -> Furnishing:
    return Furnishing(name, art, places, 1.6, up, 0.02, glow)


def _overhead(name: str, art: Art, size: float, *places: float, glow: float = 0.2) -> Furnishing:
    return Furnishing(name, art, places, size, CEILING + 0.2 - size, 0.6, glow)


_RUG = Furnishing("a rug", Art.RUG, (), 1.7, out=3.65, dyed=True)
_CURTAINS = Furnishing("curtains", Art.CURTAINS, WINDOW_PLACES, 2.6, 1.25, 0.01, dyed=True)
_PANELLING = Furnishing("panelling", Art.WALL_MORNING, (), 1.25, dyed=True)
_FAIRY_LIGHTS = Furnishing("fairy lights", Art.FAIRY_LIGHTS, (), 2.3, 2.3, 0.03, glow=0.45)


def _scheme(wall: str, boards: str, cloth: str, *furnishings: Furnishing) -> Scheme:
    return Scheme(tint(wall), tint(boards), tint(cloth), furnishings)


_SCHEMES = {
    "cellar": _scheme(
        "#d2ac88", "#a8927e", "#c8584a",
        _stands("a boiler", Art.BOILER, 3.2, 5, glow=0.28),
        _hangs("lanterns", Art.LANTERN, 1.7, 8.2, up=2.3, glow=0.45),
        _stands("casks", Art.CASKS, 2.2, 0.8),
        _RUG,
        _stands("a bicycle", Art.BICYCLE, 2.5, 7.1),
        _hangs("a shelf of bottles", Art.BOTTLES, 4, 9.2),
        _stands("a workbench", Art.WORKBENCH, 2.3, 2.9),
        _stands("a cat", Art.CAT, 1.2, 6),
    ),
    "midnight": _scheme(
        "#b596dc", "#b8a4c8", "#e8789a",
        _stands("a wardrobe", Art.WARDROBE, 3.2, 0.9),
        _overhead("a lamp", Art.PENDANT, 1.5, 5),
        _CURTAINS,
        _stands("a sofa", Art.SOFA, 3, 5),
        _RUG,
        _stands("a dressing table", Art.DRESSING_TABLE, 2.7, 9),
        _stands("palms", Art.POTTED_PALM, 1.7, 3, 7.1),
    ),
    "morning": _scheme(
        "#ffcdb0", "#e6d2ba", "#4f9c98",
        _overhead("a chandelier", Art.CHANDELIER, 2.1, 5, glow=0.5),
        _stands("a long clock", Art.LONG_CLOCK, 3.2, 0.7),
        _RUG,
        _stands("a piano", Art.PIANO, 2.7, 5),
        _CURTAINS,
        _stands("a hat stand", Art.HAT_STAND, 2.8, 9.5),
        _PANELLING,
        _stands("flowers", Art.FLOWERS, 1.9, 2.9),
        _hangs("portraits", Art.PORTRAIT, 1.6, 8.4),
        _stands("a sofa", Art.SOFA, 2.6, 7.2),
    ),
    "ember": _scheme(
        "#f5a07a", "#f0dcc0", "#f2c45a",
        _stands("a stove", Art.STOVE, 2.8, 4.9, glow=0.22),
        _stands("a table for tea", Art.TEA_TABLE, 2.6, 7.2),
        _overhead("lamps", Art.PENDANT, 1.3, 1.8, 8.3),
        _stands("a dresser", Art.DRESSER, 3.1, 0.9),
        _CURTAINS,
        _stands("a fridge", Art.FRIDGE, 2.7, 9.3),
        _RUG,
        _hangs("pans", Art.PANS, 4.5, up=2.2),
        _PANELLING,
        _hangs("jam", Art.JARS, 5.75, up=2.2),
        _stands("a fern", Art.FERN, 1.6, 3.4),
        _stands("a cat", Art.CAT, 1.1, 2.4),
    ),
    "workshop": _scheme(
        "#ecc68a", "#b4bcc0", "#5a8cb0",
        _stands("a workbench", Art.WORKBENCH, 2.9, 5),
        _overhead("lamps", Art.PENDANT, 1.3, 1.7, 8.3),
        _stands("a drill", Art.DRILL_PRESS, 2.7, 0.7),
        _hangs("tools", Art.TOOLS, 4.6, up=2.2),
        _stands("a grindstone", Art.GRINDSTONE, 2, 2.8),
        _PANELLING,
        _stands("a bicycle", Art.BICYCLE, 2.5, 8.2),
        _hangs("gears", Art.GEARS, 5.7, 9.4, up=2.2),
        _RUG,
    ),
    "library": _scheme(
        "#7fb08c", "#c8a070", "#d09a52",
        _stands("a fireplace", Art.FIREPLACE, 3, 5, glow=0.2),
        _stands("an armchair", Art.ARMCHAIR, 2.4, 7.3, glow=0.8),
        _stands("bookcases", Art.BOOKCASE, 3.3, 0.9, 9.2),
        _RUG,
        _overhead("a chandelier", Art.CHANDELIER, 1.8, 5, glow=0.5),
        _CURTAINS,
        _stands("a lectern", Art.LECTERN, 1.9, 2.4),
        _PANELLING,
        _hangs("a globe", Art.GLOBE, 4.1, up=2.3),
        _stands("a cat", Art.CAT, 1.1, 3.5),
        _hangs("a clock", Art.CLOCK, 5.95, up=2.2),
    ),
    "tide": _scheme(
        "#b4e6dc", "#f4eeda", "#6aa8d8",
        _stands("a bath", Art.BATHTUB, 3.1, 5),
        _stands("a washstand", Art.WASHSTAND, 2.8, 1),
        _overhead("lamps", Art.PENDANT, 1.3, 1.8, 5.5, 8.3),
        _stands("ferns", Art.FERN, 1.9, 2.9, 7.1),
        _hangs("towels", Art.TOWEL, 9.2, up=1.4),
        _CURTAINS,
        _PANELLING,
    ),
    "frost": _scheme(
        "#ffc8dc", "#eef0fa", "#8cc0ee",
        _stands("a rocking horse", Art.ROCKING_HORSE, 2.4, 5),
        _stands("a tent", Art.TENT, 3, 1.1, glow=0.2),
        _FAIRY_LIGHTS,
        _stands("a bear", Art.TEDDY, 2.3, 9),
        _RUG,
        _overhead("a mobile", Art.MOBILE, 1.9, 5),
        _stands("a train", Art.TRAIN, 1.9, 7.1),
        _CURTAINS,
        _hangs("a kite", Art.KITE, 8.6, up=2.2),
        _PANELLING,
    ),
    "attic": _scheme(
        "#d8a474", "#d8bc94", "#9a6cb0",
        _stands("a gramophone", Art.GRAMOPHONE, 2.2, 3.3),
        _FAIRY_LIGHTS,
        _stands("a sofa", Art.SOFA, 2.8, 5.1),
        _stands("an easel", Art.EASEL, 2.8, 9.2),
        _RUG,
        _stands("a telescope", Art.TELESCOPE, 2.3, 7.2),
        _stands("a dress form", Art.DRESS_FORM, 2.7, 0.7),
        _hangs("a fiddle", Art.FIDDLE, 5, up=1.7),
        _hangs("a lantern", Art.LANTERN, 1.7, up=1.8, glow=0.45),
    ),
    "garden": _scheme(
        "#4f9a58", "#9cd070", "#f0e0c0",
        _stands("a fountain", Art.FOUNTAIN, 2.8, 5),
        _stands("orange trees", Art.ORANGE_TREE, 3.1, 0.9, 9.2),
        _FAIRY_LIGHTS,
        _stands("a bench", Art.BENCH, 2.3, 2.8),
        _stands("a parasol", Art.PARASOL, 2.9, 7.3),
        _stands("hollyhocks", Art.HOLLYHOCKS, 1.8, 3.9, 6.2, 8.3),
        _stands("a cat", Art.CAT, 1, 1.7),
    ),
}  # fmt: skip


def scheme_of(floor: Floor) -> Scheme:
    return _SCHEMES[floor.theme]


def furnishings_of(floor: Floor) -> tuple[Furnishing, ...]:
    """Return what a floor's stars bring, the first star's first."""
    return scheme_of(floor).furnishings[: len(floor.stops)]
