"""Which screen comes next, in a real window."""

from ladderbox.editing.room_edits import new_room
from ladderbox.levels.playlist import Entry
from ladderbox.levels.sharing import share_code
from ladderbox.play.endless import DIFFICULTIES
from ladderbox.profile.progress import Progress
from tests.support.commands import spawn
from tests.support.rooms import puzzle


def test_a_room_of_endless_that_is_continued_leads_back_to_endless(launch):
    progress = Progress()
    progress.begin(Entry(DIFFICULTIES[0].caption, puzzle()))
    progress.flush()
    game = launch()
    game.click("Continue")
    game.expect(screen="PuzzleScreen", title="A leg up")
    game.keys("Escape")
    assert game.until(lambda state: state["screen"] != "PuzzleScreen")["screen"] == "EndlessScreen"


PASTE = """
import sys
from ladderbox.app.launch import open_window
window = open_window()
window.router.show_title()
window.set_clipboard_text(sys.argv[1])
window.router.paste_code()
dialog = window.router.current.dialog
print(dialog.heading, dialog.text)
"""


def test_a_pasted_level_that_is_unfinished_is_refused_with_the_reason(display):
    outcome = spawn("-c", PASTE, share_code(new_room()), DISPLAY=display)
    assert outcome.err == ""
    assert "cannot be played" in outcome.out
    assert "no window to leave by" in outcome.out
