"""Two levels to keep records of, and a saved win."""

from ladderbox.editing import room_edits
from ladderbox.hosts.desktop.storage import DiskStorage
from ladderbox.levels.playlist import Entry
from ladderbox.profile.progress import Progress
from tests.support.rooms import puzzle

ONE, OTHER = Entry("", puzzle()), Entry("", room_edits.mirrored(puzzle()))


def won(entry, score=5):
    (progress := Progress(DiskStorage())).win(entry, score)
    progress.flush()
    return progress
