"""Pictures reach the window whole, though they go by way of an upside-down twin."""

from tests.support.commands import spawn

COPIES = """
import numpy as np
from ladderbox.hosts.desktop.launch import open_window
from ladderbox.hosts.seams import Plate, Shape
from ladderbox.levels.playlist import Playlist
from ladderbox.bundle import PUZZLES
from ladderbox.scene.projection import Area
window = open_window()
import arcade
painter = window.host.painter

def shown():
    return np.array(arcade.get_image().convert("RGB"), int)[::-1]

picture = painter.new_picture((60, 40))
for colour in (255, 0, 0, 255), (0, 0, 255, 255):
    with painter.onto(picture, fill=(0, 1, 0, 1)):
        picture.clear(color=colour, viewport=(20, 12, 15, 9))
    held = np.frombuffer(painter.pixels(picture), np.uint8).reshape(40, 60, 4)[..., :3]
    assert held[15, 25].tolist() == list(colour[:3]) and held[30, 25].tolist() == [0, 255, 0]
    window.clear(color=(0, 0, 0, 255))
    painter.copy(picture, -10, -5)
    with painter.clipped(Area(105, 108, 40, 20)):
        painter.copy(picture, 100, 100)
        painter.copy(picture, 300, 300)
    expected = np.zeros_like(shown())
    expected[:35, :50], expected[108:128, 105:145] = held[5:, 10:], held[8:28, 5:45]
    assert (shown() == expected).all()

# A room's first frame is painted as a swing's is, with its solids upside down.
window.app.router.play_all(Playlist(max(PUZZLES.glob("2-*/*.json"))))
frames = []
for _ in "quick", "fine":
    window.app.router.current.on_draw()
    frames.append(shown())
assert 0 < np.abs(frames[0] - frames[1]).mean() < 1.5, np.abs(frames[0] - frames[1]).mean()
"""


def test_a_copy_is_clipped_and_never_stale_and_a_quick_room_is_like_a_fine_one(display, tmp_path):
    outcome = spawn("-c", COPIES, DISPLAY=display, LADDERBOX_HOME=str(tmp_path))
    assert outcome.status == 0, outcome.err
