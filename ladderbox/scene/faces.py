"""The faces that stars open for the gold box. Each is a sprite that is laid over its expression."""

from typing import NamedTuple

import numpy as np

from ladderbox.scene.art import Art
from ladderbox.scene.quads import Quads


class Face(NamedTuple):
    """A face, and the stars in the house that open it. A profile knows it by its `name`."""

    name: str
    title: str
    stars: int
    art: Art | None


PLAIN = Face("", "As it comes", 0, None)
FACES = (
    PLAIN,
    Face("spectacles", "Spectacles", 5, Art.FACE_SPECTACLES),
    Face("whiskers", "Whiskers", 14, Art.FACE_WHISKERS),
    Face("moustache", "Moustache", 26, Art.FACE_MOUSTACHE),
    Face("daisies", "Daisy chain", 40, Art.FACE_DAISIES),
    Face("masquerade", "Masquerade", 56, Art.FACE_MASQUERADE),
    Face("monocle", "Monocle", 75, Art.FACE_MONOCLE),
)
_IS_EXPRESSION = np.isin(np.arange(len(Art)), [Art.EYES, Art.BLINK, Art.GLAD, Art.STRAIN, Art.OUCH])


def face_named(name: str) -> Face:
    """Return a face, or the plain one if there is none of that name."""
    return next((face for face in FACES if face.name == name), PLAIN)


def wearing(quads: Quads, face: Face) -> Quads:
    """Return some quads, in which every gold box wears a face."""
    if face.art is None:
        return quads
    arts = quads["art"].astype(np.intp)
    expressions = np.flatnonzero(_IS_EXPRESSION[arts])
    # Each face goes after its box's pupils, and before whatever stands in front of that box.
    places = expressions + 1 + (arts.take(expressions + 1, mode="clip") == Art.PUPILS)
    worn = quads.take(np.insert(np.arange(len(quads)), places, expressions))
    worn["art"][places + np.arange(len(places))] = face.art
    return worn
