"""What is laid over the opening and the ending: their words, and the player's tally."""

from collections.abc import Hashable

from ladderbox.interaction.actions import Action
from ladderbox.scene.house.ending import WIDE
from ladderbox.scene.house.story import Story
from ladderbox.scene.house.view import eased
from ladderbox.scene.projection import Area
from ladderbox.ui.widgets.panel import ACCENT, CARD, FINGER, LINE, SOFT, TEXT, Panel

CREDITS = "Credits"
_FADE_SECONDS, _BAR = 0.5, (9, 9, 24, 255)


def lay_out_caption(panel: Panel, story: Story, seconds: float, still: bool) -> None:
    """Lay out a film's two dark bars, with the words of this moment in the lower."""
    beat, wrap, share = story.beat_at(seconds), panel.width - 40, _share(panel)
    panel.say(beat.words)
    size = 25 * share
    tallest = max(panel.height_of(each.words, size, wrap, bold=True) for each in story.beats)
    # The bars draw back, to leave the whole picture to the tally.
    closed = 1 if still or not story.tally else eased(story.seconds - seconds, 0, _FADE_SECONDS)
    lower, upper = (tallest + 0.07 * min(660, panel.height)) * closed, 40 * share * closed
    panel.plate(Area(0, 0, panel.width, lower), _BAR, radius=0)
    panel.plate(Area(0, panel.height - upper, panel.width, upper), _BAR, radius=0)
    margin = min(seconds - beat.start, beat.end - seconds - _FADE_SECONDS * (closed < 1))
    colour = *TEXT[:3], 255 if still else round(255 * eased(margin, 0, _FADE_SECONDS))
    top = (lower + panel.height_of(beat.words, size, wrap, bold=True)) / 2
    panel.text(beat.words, panel.width / 2, top, size, colour, bold=True, align="center", wrap=wrap)
    if seconds < story.beats[0].end:
        top = panel.height - upper / 2 + 8
        words = "Tap to skip" if panel.by_touch else "Press to skip"
        panel.text(words, panel.width - 20, top, 13, (*SOFT[:3], 130), align="right")


def lay_out_tally(panel: Panel, counts: list[tuple[str, int, int]], chosen: Hashable) -> None:
    """Lay out the last words and the tally, in the sky beside the balloon or above it."""
    wide, share = panel.width / panel.height > WIDE, _share(panel)
    x, width = (0.7 * panel.width, 0.54 * panel.width) if wide else (panel.width / 2, panel.width - 32)
    width, small = min(width, 520), max(15, 17 * share)
    top = panel.label("The open sky", x, 0.95 * panel.height, 60 * share).bottom
    top = (
        panel.text("Thank you for playing.", x, top, 1.15 * small, SOFT, align="center").bottom
        - 20 * share**2
    )
    for index, (what, has, most) in enumerate(counts):
        middle = x + width * ((index + 0.5) / len(counts) - 0.5)
        below = panel.label(str(has), middle, top, 42 * share, ACCENT).bottom
        panel.text(f"of {most} {what}", middle, below, small, TEXT, align="center", fit=width / len(counts))
    bottom = top - (42 * share + small) * LINE - 24 * share**2 - FINGER
    for name, label, left, across in (Action.CONFIRM, "The house", -140, 160), (CREDITS, CREDITS, 30, 110):
        panel.plate(area := Area(x + left, bottom, across, FINGER), CARD)
        panel.button(name, area, label, main=name == chosen)


def _share(panel: Panel) -> float:
    """Return how large words can be, from the usual 1, and still leave the scene its room."""
    return min(1, max(0.72, min(panel.width, panel.height) / 620))
