"""The test host. It needs no display, keeps its own time, and notes what it is asked to show and play."""

from concurrent.futures import Future
from contextlib import nullcontext
from dataclasses import dataclass

from ladderbox.hosts.seams import Host
from ladderbox.profile.settings import Settings
from ladderbox.scene.typefaces import Typeface
from ladderbox.ui.app import App
from tests.support.players import PatientWorker


@dataclass(eq=False)
class BlankPicture:
    size: tuple


class NotingPainter:
    """It keeps the last room and the last quads that were painted among it."""

    scene = figures = None
    losses = 0

    def paint_room(self, scene, quick=False):
        # A real painter asks for these, so a fault in making them must show here too.
        self.scene, _ = scene, (scene.solids(), scene.decals())

    def paint(self, quads, projection):
        assert self.scene, "there is no room to paint among"
        self.figures = quads

    def pixels(self, picture):
        return bytes(4 * picture.size[0] * picture.size[1])

    def _ignore(self, *arguments, **keywords):
        return nullcontext()

    paint_room_over, new_picture = paint_room, BlankPicture
    paint_sky = paint_flat = paint_shapes = onto = copy = clipped = _ignore


class EvenLettering:
    """Each letter is a little wider than the mean of its real face."""

    def width(self, words, font):
        return len(words) * font.pixels * (0.54 if font.face is Typeface.TITLE else 0.47)

    def draw(self, layer, lines):
        assert not any("\n" in line.words for line in lines)


class ScriptedWindow:
    size, time, clipboard, frames_shown = (1280, 720), 0.0, "", 0
    full_screen = closed = False
    least_unit, downloads_folder = 0, None
    can_quit, has_tab, files, address = True, True, None, ""

    def now(self):
        return self.time

    def next_frame_in(self, seconds):
        self.wait = seconds

    def flip(self):
        self.frames_shown += 1
        self.after_paint()

    def after_paint(self):
        pass

    def show_outline(self, outline):
        self.outline = outline

    def keep_full_screen(self, on):
        self.full_screen = on

    def get_clipboard_text(self):
        return self.clipboard

    def ask_to_paste(self):
        return False

    def set_clipboard_text(self, text):
        self.clipboard = text

    def quit(self):
        self.closed = True


class PromptStorage:
    """It saves at once, in a folder."""

    def __init__(self, folder):
        self.folder = folder

    def later(self, save):
        (done := Future()).set_result(save())
        return done

    def locked(self, path):
        return nullcontext()


class NotingAudio:
    def __init__(self):
        self.heard, self.music = [], None

    def play(self, files, volume):
        self.heard += [file.stem for file in files]

    def loop(self, file, volume):
        self.music = file and file.stem


def new_app(home):
    """Return the game, with no screen yet, and its host."""
    storage = PromptStorage(home)
    host = Host(NotingPainter(), EvenLettering(), ScriptedWindow(), PatientWorker(), storage, NotingAudio())
    return App(host, Settings(storage)), host
