"""What a site opens on: the house, or an author's pack or level."""

from typing import NamedTuple

from ladderbox.levels.catalog import file_stem_for
from ladderbox.levels.identity import id_of_place
from ladderbox.levels.level import Level
from ladderbox.levels.packs.pack import Pack
from ladderbox.levels.text import LONGEST, printable
from ladderbox.levels.writing import dumps
from ladderbox.site.archives import Files


class Opening(NamedTuple):
    """A site's names, and the file that it opens, if any.

    A browser keeps progress under the `id`, so that lasts through revisions and differs between packs.
    """

    id: str
    title: str
    author: str
    note: str
    files: Files


HOUSE = Opening("house", "Ladderbox", "", "One press sends every box sliding.", {})


def opening_on(found: Level | Pack, name: str) -> Opening:
    """Return the opening for a level or a pack. `name` stands for its title if it has none."""
    title = printable(found.title.strip() or name, LONGEST["title"])
    author, note = printable(found.author, LONGEST["author"]), printable(found.note, LONGEST["note"])
    text = found.dumps() if isinstance(found, Pack) else dumps(found)
    # `ladderbox pack` gives a renamed pack the id that its old title and author made, so this still holds.
    lasting = found.id or id_of_place(found.title or name, found.author)
    path = f"site/{file_stem_for(title) or 'levels'}.json"
    return Opening(id_of_place(lasting), title, author, note, {path: text.encode()})
