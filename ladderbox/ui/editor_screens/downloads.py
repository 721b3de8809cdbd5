"""The way to rescue work that a browser will not store."""

from ladderbox.hosts.seams import HostWindow
from ladderbox.interaction.dialog import Button
from ladderbox.levels.catalog import file_stem_for
from ladderbox.levels.level import Level
from ladderbox.levels.packs.pack import Pack
from ladderbox.levels.writing import dumps


def download_buttons(window: HostWindow, work: Level | Pack) -> list[Button]:
    """Return a button that hands over a level or a pack as a file. A desktop has none."""
    if not (files := window.files):
        return []

    def give() -> None:
        text = work.dumps() if isinstance(work, Pack) else dumps(work)
        files.give(f"{file_stem_for(work.title) or 'untitled'}.json", text.encode())

    return [Button("Download", give)]
