"""The help card that is laid over a level. What does not fit on it flows on to further pages."""

from collections.abc import Callable
from typing import NamedTuple

from ladderbox.interaction.actions import Action
from ladderbox.scene.projection import Area
from ladderbox.ui.widgets import guide
from ladderbox.ui.widgets.panel import ACCENT, FINGER, SOFT, Panel
from ladderbox.ui.widgets.toolbar import keycap_width, lay_out_keycap

Rows = tuple[tuple[str, str], ...]

_LARGEST, _HEADING, _COLUMN, _GAP, _PICTURE = (880, 640), 44, 360, 28, 40


class Help(NamedTuple):
    """The content of a help card: the goal, and pairs of controls and what they do. Pages wrap round."""

    goal: str
    controls: Rows
    touches: Rows
    has_guide: bool = False
    page: int = 0


class _Block(NamedTuple):
    """Something that is kept whole, and a function that lays it out from a left and a top."""

    height: float
    lay_out: Callable[[float, float], object]


class _Page(NamedTuple):
    title: str
    blocks: list[tuple[_Block, float, float]]  # each with how far across and down it is


def lay_out_help(panel: Panel, help: Help) -> None:
    across, high = min(_LARGEST[0], panel.width - 16), min(_LARGEST[1], panel.height - 16)
    pad = 28 if min(across, high) > 500 else 14
    width, height = across - 2 * pad, high - 2 * pad - _HEADING - FINGER - 6
    columns = 2 if width >= 2 * _COLUMN + _GAP else 1
    column = (width + _GAP) / columns - _GAP

    rows = [_control(panel, *row, column) for row in (help.touches if panel.by_touch else help.controls)]
    pages = _flow("How to play", _paragraph(panel, help.goal, width), rows, columns, column, height)
    if help.has_guide:
        entries = [_legend(panel, entry, column) for entry in guide.LEGEND]
        pages += _flow(
            "Pieces and signs", _paragraph(panel, guide.RULES, width), entries, columns, column, height
        )
    page = pages[number := help.page % len(pages)]
    panel.say(page.title)
    used = max(down + block.height for block, _, down in page.blocks)
    # In a small window every page has the same card, so that the buttons stay under the finger.
    body = panel.card(across, high - (max(0, height - used - 12) if pad > 14 else 0)).grown(-pad)
    left, top = body.left, body.bottom + body.height
    panel.text(page.title, left, top, 28, bold=True)
    for block, right, down in page.blocks:
        block.lay_out(left + right, top - _HEADING - down)

    panel.button(Action.HELP, Area(left + width - 120, body.bottom, 120, FINGER), "Got it", main=True)
    if len(pages) > 1:
        following = pages[(number + 1) % len(pages)].title
        label = f"{'More' if following == page.title else following}  \u2192"
        panel.button(Action.RIGHT, Area(left, body.bottom, min(180, width - 128), FINGER), label)
        panel.text(f"{number + 1}/{len(pages)}", left + width, top - 6, 15, SOFT, align="right")


def _flow(
    title: str, opening: _Block, blocks: list[_Block], columns: int, width: float, height: float
) -> list[_Page]:
    """Return pages that begin with a block across all the columns, and share the other blocks among them."""
    pages, column, start = [_Page(title, [(opening, 0, 0)])], 0, opening.height
    down, even = start, start + sum(block.height for block in blocks) / columns
    for block in blocks:
        if down + block.height > height or (column < columns - 1 and len(pages) == 1 and down >= even):
            column, down = column + 1, start
            if column == columns or down + block.height > height:
                pages.append(_Page(title, []))
                column = start = down = 0
        pages[-1].blocks.append((block, column * (width + _GAP), down))
        down += block.height
    return pages


def _paragraph(panel: Panel, words: str, width: float) -> _Block:
    height = panel.height_of(words, 16, width) + 18
    return _Block(height, lambda left, top: panel.text(words, left, top, 16, SOFT, wrap=width))


def _control(panel: Panel, controls: str, effect: str, width: float) -> _Block:
    """Return a row with some keys, which are parted by commas, or else a gesture, and what they do."""
    indent, keys = 0.42 * width, controls.split(", ")
    widths = [keycap_width(panel, key) for key in keys]
    in_words = panel.by_touch or sum(widths) > indent

    def lay_out(left: float, top: float) -> None:
        panel.text(effect, left + indent, top, 16, wrap=width - indent)
        if in_words:
            panel.text(controls, left, top, 16, ACCENT, bold=True, wrap=indent - 10)
            return
        for index, key in enumerate(keys):
            lay_out_keycap(panel, key, left + indent - 8 - sum(widths[index:]), top - 9)

    words = panel.height_of(controls, 16, indent - 10, bold=True) if in_words else 0
    return _Block(max(words, panel.height_of(effect, 16, width - indent)) + 14, lay_out)


def _legend(panel: Panel, entry: guide.Legend, width: float) -> _Block:
    indent = _PICTURE + 12

    def lay_out(left: float, top: float) -> None:
        panel.sprite(entry.art, Area(left, top - _PICTURE, _PICTURE, _PICTURE), entry.tint)
        panel.text(entry.name, left + indent, top, 16, ACCENT, bold=True)
        panel.text(entry.text, left + indent, top - 20, 15, wrap=width - indent)

    return _Block(30 + panel.height_of(entry.text, 15, width - indent), lay_out)
