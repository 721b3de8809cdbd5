"""Filling in index.html."""

from html import escape
from string import Template

from ladderbox.scene.typefaces import TITLE_LETTERS
from ladderbox.site.opening import HOUSE, Opening

# A title of more letters than this is set smaller.
_SHORT_TITLE = 24


def index_page(template: str, style: str, opening: Opening, app_folder: str) -> str:
    """Return the page. An author's words are escaped, so they are text whatever they hold."""
    return Template(template).substitute(
        app=app_folder,
        style=Template(style).substitute(app=app_folder),
        title=escape(opening.title),
        heading=_heading(opening.title),
        byline=escape(f"by {opening.author}" if opening.author else ""),
        note=escape(opening.note),
    )


def _heading(title: str) -> str:
    """Return a title's HTML. As in the game, it is in plain bold if the titles' font lacks a letter."""
    if title == HOUSE.title:
        return "Ladder<span>box</span>"
    heading = escape(title) if TITLE_LETTERS.issuperset(title) else f"<b>{escape(title)}</b>"
    return heading if len(title) <= _SHORT_TITLE else f"<small>{heading}</small>"
