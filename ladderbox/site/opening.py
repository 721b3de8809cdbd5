"""What a site opens on: the house, or an author's pack or level."""

from dataclasses import replace
from typing import NamedTuple

from ladderbox.levels.level import Level
from ladderbox.levels.packs.pack import Pack
from ladderbox.levels.text import LONGEST, printable
from ladderbox.levels.writing import dumps
from ladderbox.site.archives import Files
from ladderbox.site.identity import Identity, identity_of

# A player's progress names this file, so it is the same whatever the title.
_PATH = "site/levels.json"


class Opening(NamedTuple):
    """A site's names, and the file that it opens, if any."""

    identity: Identity
    title: str
    author: str
    note: str
    files: Files


HOUSE = Opening(Identity(["house"], "house", []), "Ladderbox", "", "One press sends every box sliding.", {})


def opening_on(found: Level | Pack, name: str) -> Opening:
    """Return the opening for a level or a pack. `name` stands for its title if it has none."""
    title = printable(found.title.strip() or name, LONGEST["title"])
    author, note = printable(found.author, LONGEST["author"]), printable(found.note, LONGEST["note"])
    if not found.title.strip():
        found = _titled(found, title)
    text = found.dumps() if isinstance(found, Pack) else dumps(found)
    return Opening(identity_of(found), title, author, note, {_PATH: text.encode()})


def _titled(found: Level | Pack, title: str) -> Level | Pack:
    if isinstance(found, Pack):
        return Pack(found.levels, **found.keywords() | {"title": title})
    return replace(found, title=title)
