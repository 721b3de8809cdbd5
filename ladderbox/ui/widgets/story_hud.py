"""What is laid over the opening and the ending: their words, and the player's tally."""

from ladderbox.interaction.actions import Action
from ladderbox.scene.house.ending import WIDE
from ladderbox.scene.house.story import Story
from ladderbox.scene.house.view import eased
from ladderbox.scene.projection import Area
from ladderbox.ui.widgets.panel import ACCENT, LINE, SOFT, TEXT, Panel

CREDITS = "Credits"
_WORDS, _FADE_SECONDS, _BAR = 25, 0.5, (9, 9, 24, 255)


def lay_out_caption(panel: Panel, story: Story, seconds: float, still: bool) -> None:
    """Lay out a film's two dark bars, with the words of this moment in the lower."""
    beat, wrap = story.beat_at(seconds), panel.width - 48
    tallest = max(panel.height_of(each.words, _WORDS, wrap, bold=True) for each in story.beats)
    # The bars draw back, to leave the whole picture to the tally.
    closed = 1 if still or not story.tally else eased(story.seconds - seconds, 0, _FADE_SECONDS)
    bar = (tallest + 50) * closed
    panel.plate(Area(0, 0, panel.width, bar), _BAR, radius=0)
    panel.plate(Area(0, panel.height - 40 * closed, panel.width, 40), _BAR, radius=0)
    margin = min(seconds - beat.start, beat.end - seconds - _FADE_SECONDS * (closed < 1))
    colour = *TEXT[:3], 255 if still else round(255 * eased(margin, 0, _FADE_SECONDS))
    top = (bar + panel.height_of(beat.words, _WORDS, wrap, bold=True)) / 2
    panel.text(beat.words, panel.width / 2, top, _WORDS, colour, bold=True, align="center", wrap=wrap)
    if seconds < story.beats[0].end:
        panel.text("Press to skip", panel.width - 20, panel.height - 12, 13, (*SOFT[:3], 130), align="right")


def lay_out_tally(panel: Panel, counts: list[tuple[str, int, int]]) -> None:
    """Lay out the last words and the tally, in the sky beside the balloon or above it."""
    wide = panel.width / panel.height > WIDE
    x, width = (0.7 * panel.width, 0.54 * panel.width) if wide else (panel.width / 2, panel.width - 32)
    width = min(width, 520)
    size = 60 * min(1, width / panel.measure(60, bold=True)("The open sky"))
    top = panel.label("The open sky", x, 0.93 * panel.height, size).bottom
    top = panel.text("Thank you for playing.", x, top, 20, SOFT, align="center").bottom - 22
    for index, (what, has, most) in enumerate(counts):
        middle = x + width * ((index + 0.5) / len(counts) - 0.5)
        below = panel.label(str(has), middle, top, 42, ACCENT).bottom
        panel.text(f"of {most} {what}", middle, below, 17, TEXT, align="center", fit=width / len(counts))
    top -= (42 + 17) * LINE + 26
    panel.button(Action.CONFIRM, Area(x - 150, top - 46, 170, 46), "The house", main=True)
    panel.button(CREDITS, Area(x + 30, top - 46, 120, 46), CREDITS)
