"""Draw the game's own lettering, as a font: python assets/title_font.py

A letter is a few strokes of one round pen. Its bowls are squarish, like the boxes.
"""

import math
from itertools import pairwise
from pathlib import Path

import numpy as np
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables._g_l_y_f import Glyph, flagOverlapSimple
from fontTools.ttLib.tables.ttProgram import Program
from numpy.typing import NDArray

Points = NDArray[np.float64]

FAMILY = "Ladderbox Titles"
# These are in the font's own units, of which there are 1000 to its size.
STEP, PEN, BEARING, SPACE = 48, 144, 34, 270
# A corner begins to bend at most this many steps before it.
BEND = 4.2

# Strokes are parted by "|", and are points in steps. Small letters are 8 high and capitals 12.
# A stroke bends round its inner points, so a sharp corner is two strokes that meet.
LETTERS = {
    "a": "7.4,8 7.4,0 | 7.4,5 7.4,8 0,8 0,0 7.4,0 7.4,3",
    "b": "0,12.6 0,0 | 0,5 0,8 7.4,8 7.4,0 0,0 0,3",
    "c": "6.2,7.5 5,8 0,8 0,0 5,0 6.2,.5",
    "d": "7.4,12.6 7.4,0 | 7.4,5 7.4,8 0,8 0,0 7.4,0 7.4,3",
    "e": "7.2,4.1 7.2,8 0,8 0,0 5,0 6.4,.3 | 0,4.1 7.2,4.1",
    "f": "1.6,0 1.6,12.6 5,12.6 | 0,7.6 4.8,7.6",
    "g": "7.4,8 7.4,-4 2.4,-4 1,-3.7 | 7.4,5 7.4,8 0,8 0,.4 7.4,.4 7.4,3",
    "h": "0,12.6 0,0 | 0,4 0,8 7,8 7,0",
    "i": "0,8 0,0 | 0,12.3",
    "j": "2,8 2,-4 -.4,-4 | 2,12.3",
    "k": "0,12.6 0,0 | 6,8 0,3 | 2.6,4.8 6.4,0",
    "l": "0,12.6 0,0 2.2,0",
    "m": "0,8 0,0 | 0,4 0,8 5.8,8 5.8,0 | 5.8,4 5.8,8 11.6,8 11.6,0",
    "n": "0,8 0,0 | 0,4 0,8 7,8 7,0",
    "o": "0,4 0,8 7.6,8 7.6,0 0,0 0,4",
    "p": "0,8 0,-4 | 0,5 0,8 7.4,8 7.4,0 0,0 0,3",
    "q": "7.4,8 7.4,-4 | 7.4,5 7.4,8 0,8 0,0 7.4,0 7.4,3",
    "r": "0,8 0,0 | 0,3.6 0,8 4.6,8",
    "s": "5.6,7.7 4.4,8 0,8 0,4.3 6.2,3.7 6.2,0 1.6,0 .2,.4",
    "t": "1.6,11 1.6,0 5,0 | 0,7.8 5,7.8",
    "u": "0,8 0,0 7,0 7,4 | 7,8 7,0",
    "v": "0,8 3.5,0 | 3.5,0 7,8",
    "w": "0,8 2.6,0 | 2.6,0 5.6,7 | 5.6,7 8.6,0 | 8.6,0 11.2,8",
    "x": "0,8 6.6,0 | 6.6,8 0,0",
    "y": "0,8 0,.4 7,.4 7,4 | 7,8 7,-4 2.4,-4 1,-3.7",
    "z": "0,8 6,8 | 6,8 0,0 | 0,0 6,0",
    "A": "0,0 0,12 8.4,12 8.4,0 | 0,4.4 8.4,4.4",
    "B": "0,0 0,12 | 0,12 7.4,12 7.4,6.3 0,6.3 | 0,6.3 8,6.3 8,0 0,0",
    "C": "8,11.3 6.6,12 0,12 0,0 6.6,0 8,.7",
    "D": "0,0 0,12 | 0,12 8.6,12 8.6,0 0,0",
    "E": "0,0 0,12 | 0,12 6.8,12 | 0,6.2 5.8,6.2 | 0,0 6.8,0",
    "F": "0,0 0,12 | 0,12 6.8,12 | 0,5.8 5.6,5.8",
    "G": "8,11.4 6.6,12 0,12 0,0 8.8,0 8.8,5.6 | 5.2,5.6 8.8,5.6",
    "H": "0,0 0,12 | 8.4,0 8.4,12 | 0,6 8.4,6",
    "I": "0,0 0,12",
    "J": "6,12 6,0 0,0 0,3",
    "K": "0,0 0,12 | 7.6,12 0,4.6 | 3,7 8,0",
    "L": "0,12 0,0 | 0,0 6.4,0",
    "M": "0,0 0,12 | 0,12 5.4,4 | 5.4,4 10.8,12 | 10.8,12 10.8,0",
    "N": "0,0 0,12 | 0,12 8.6,0 | 8.6,0 8.6,12",
    "O": "0,6 0,12 9.2,12 9.2,0 0,0 0,6",
    "P": "0,0 0,12 | 0,12 7.8,12 7.8,4.8 0,4.8",
    "Q": "0,6 0,12 9.2,12 9.2,0 0,0 0,6 | 5.6,3 9.2,-1.6",
    "R": "0,0 0,12 | 0,12 7.8,12 7.8,5.2 0,5.2 | 4.4,5 7.8,0",
    "S": "7,11.5 5.6,12 0,12 0,6.6 7.6,5.6 7.6,0 1.6,0 0,.6",
    "T": "0,12 8.4,12 | 4.2,12 4.2,0",
    "U": "0,12 0,0 8.4,0 8.4,12",
    "V": "0,12 4.4,0 | 4.4,0 8.8,12",
    "W": "0,12 3,0 | 3,0 6.6,9.4 | 6.6,9.4 10.2,0 | 10.2,0 13.2,12",
    "X": "0,12 8.2,0 | 8.2,12 0,0",
    "Y": "0,12 0,5.4 8,5.4 8,12 | 4,5.2 4,0",
    "Z": "0,12 7.6,12 | 7.6,12 0,0 | 0,0 7.6,0",
    "0": "0,6 0,12 7,12 7,0 0,0 0,6",
    "1": "1,9.8 4.2,12 | 4.2,12 4.2,0",
    "2": "0,9.6 0,12 6.8,12 6.8,6.6 0,3.6 0,0 | 0,0 7,0",
    "3": ".4,11.5 1.8,12 6.6,12 6.6,6.3 2.6,6.3 | 2.6,6.3 7,6.3 7,0 1.6,0 0,.6",
    "4": "2.4,12 0,3.6 | 0,3.6 7,3.6 | 5.6,8 5.6,0",
    "5": "6.4,12 .6,12 | .6,12 .4,7 | .4,7 7,7.4 7,0 1.6,0 0,.6",
    "6": "6,12 0,12 0,0 7,0 7,7 0,7 0,4",
    "7": "0,12 7,12 | 7,12 2.4,0",
    "8": ".4,9 .4,12 6.6,12 6.6,6.3 .4,6.3 .4,9 | 0,3 0,6.3 7,6.3 7,0 0,0 0,3",
    "9": "1,0 7,0 7,12 0,12 0,5 7,5 7,8",
    ".": "0,.2",
    ",": ".6,.3 0,-1.8",
    ":": "0,.2 | 0,7",
    "!": "0,12 0,4.6 | 0,.2",
    "?": "0,10.4 .4,12 6.2,12 6.2,7.4 3,6.6 3,4.6 | 3,.2",
    "'": "0,12.4 0,9.6",
    "\u2019": ".6,12.4 0,9.8",
    "-": "0,4.6 3.6,4.6",
    "+": "0,5.4 6.4,5.4 | 3.2,2.2 3.2,8.6",
    "/": "0,-1 4.4,12.6",
    "(": "2.4,13 0,10 0,1 2.4,-2",
    ")": "0,13 2.4,10 2.4,1 0,-2",
    "\u00b7": "0,5",
    "\u2026": "0,.2 | 4.6,.2 | 9.2,.2",
}


def bent(corners: Points) -> Points:
    """Return points along a stroke that curves round each inner corner."""
    lengths = np.linalg.norm(np.diff(corners, axis=0), axis=1)
    # Two bends share the side between them, but a stroke's first and last sides have only one.
    shares = np.full(len(lengths), 0.5)
    shares[[0, -1]] = 1
    cuts = np.minimum(shares * lengths, BEND) / lengths
    points, along = [corners[:1]], np.linspace(0.02, 0.98, 9)[:, None]
    for index, corner in enumerate(corners[1:-1]):
        start = corner + (corners[index] - corner) * cuts[index]
        end = corner + (corners[index + 2] - corner) * cuts[index + 1]
        points.append((1 - along) ** 2 * start + 2 * along * (1 - along) * corner + along**2 * end)
    return np.concatenate([*points, corners[-1:]])


def outline(corners: Points) -> Points:
    """Return the edge of a stroke, clockwise: out along its left, round its end, and back."""
    if len(corners) == 1:
        return corners * STEP + _arc(0, 2 * math.pi, 16)[:-1] * PEN * 0.58
    line = bent(corners) * STEP
    ways = [(end - start) / math.dist(start, end) for start, end in pairwise(line)]
    halves = []
    for points, onward in (line, np.array(ways)), (line[::-1], -np.array(ways[::-1])):
        between = np.concatenate([onward[:1], onward]) + np.concatenate([onward, onward[-1:]])
        left = np.arctan2(between[:, 1], between[:, 0]) + math.pi / 2
        halves.append(points + np.stack([np.cos(left), np.sin(left)], axis=1) * PEN / 2)
        halves.append(points[-1] + _arc(left[-1], math.pi, 10)[1:-1] * PEN / 2)
    return np.concatenate(halves)


def _arc(start: float, turn: float, sides: int) -> Points:
    angles = start - np.linspace(0, turn, sides + 1)
    return np.stack([np.cos(angles), np.sin(angles)], axis=1)


def glyph(letter: str) -> tuple[Glyph, tuple[int, int]]:
    """Return a letter's outlines, with its width and the gap at its left."""
    strokes = [[point.split(",") for point in stroke.split()] for stroke in LETTERS[letter].split("|")]
    outlines = [outline(np.array(stroke, float)) for stroke in strokes]
    left, right = (end(np.concatenate(outlines)[:, 0]) for end in (min, max))
    # Digits are all as wide, so that a timer does not jitter.
    width = round((7 * STEP + PEN if letter.isdigit() else right - left) + 2 * BEARING)
    gap, pen = round((width - (right - left)) / 2), TTGlyphPen(None)
    for points in outlines:
        first, *others = map(tuple, np.rint(points + (gap - left, PEN / 2 - 6)))
        pen.moveTo(first)
        for point in others:
            pen.lineTo(point)
        pen.closePath()
    drawn = pen.glyph()
    drawn.flags[0] |= flagOverlapSimple
    return drawn, (width, gap)


def build() -> FontBuilder:
    blank = TTGlyphPen(None).glyph(), (SPACE, 0)
    glyphs = {".notdef": blank, "uni0020": blank} | {f"uni{ord(each):04X}": glyph(each) for each in LETTERS}
    font = FontBuilder(1000, isTTF=True)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(letter): f"uni{ord(letter):04X}" for letter in [" ", *LETTERS]})
    font.setupGlyf({name: drawn for name, (drawn, _) in glyphs.items()})
    font.setupHorizontalMetrics({name: metrics for name, (_, metrics) in glyphs.items()})
    font.setupHorizontalHeader(ascent=900, descent=-250)
    name = FAMILY.replace(" ", "")
    names = {"familyName": FAMILY, "fullName": FAMILY, "psName": name, "uniqueFontIdentifier": name}
    font.setupNameTable({**names, "styleName": "Regular", "version": "Version 1.0"})
    font.setupOS2(
        sTypoAscender=900, sTypoDescender=-250, usWinAscent=900, usWinDescent=250, fsType=0, fsSelection=0x40
    )
    font.setupPost()
    font.setupMaxp()
    font.font["maxp"].maxStackElements = 1
    # FreeType snaps the letters of a font that has no program to the pixels, which squashes them.
    prepare = font.font["prep"] = newTable("prep")
    prepare.program = Program()
    prepare.program.fromAssembly(["PUSHW[] 511", "SCANCTRL[]", "PUSHW[] 4", "SCANTYPE[]"])
    # With no date in it, the file changes only when a letter does.
    font.updateHead(created=0, modified=0)
    return font


if __name__ == "__main__":
    build().save(Path(__file__).parent / "fonts" / "titles.ttf")
