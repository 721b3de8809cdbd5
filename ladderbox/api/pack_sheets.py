"""A pack's contact sheet: what is said under each level, and the search for a par that its file lacks."""

from PIL import Image

from ladderbox.core.words import counted, par_text
from ladderbox.levels.level import Level
from ladderbox.levels.packs.pack import BadLevel, Pack
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.text import LONGEST, printable
from ladderbox.platformer.tuning import TICKS_PER_SECOND
from ladderbox.scene.offline.contact_sheet import SheetCard, SheetLayout, contact_sheet
from ladderbox.scene.offline.rendering import picture_of
from ladderbox.scene.projection import Viewpoint
from ladderbox.search.budget import Budget
from ladderbox.search.reasons import Unit, WorkDone
from ladderbox.search.solver import solve_level

SECONDS_FOR_PARS = 20
# One huge room must not use up the time of all the rest.
_POSITIONS_FOR_A_PAR = 200_000
_DOT = "  \u00b7  "


def sheet_of(
    pack: Pack, viewpoint: Viewpoint, width: int | None, height: int | None, budget: Budget
) -> Image.Image:
    """Return a pack's contact sheet. The budget is for finding pars, and is told of the progress."""
    layout = SheetLayout.of(len(pack.levels), width, height)
    budget.positions = _POSITIONS_FOR_A_PAR

    def card(index: int, level: Level | BadLevel) -> SheetCard:
        title = pack.title_of(index) or "Untitled"
        if isinstance(level, BadLevel):
            return SheetCard(title, "Cannot be played", printable(str(level.error.problems[0]), 200), True)

        def paint(size: tuple[int, int]) -> Image.Image:
            budget.progress(WorkDone(Unit.PICTURES, index + 1, len(pack.levels)))
            return picture_of(level, "", viewpoint, size)

        detail, warning = _detail(level, budget)
        return SheetCard(title, detail, paint, warning)

    title, author, note = (printable(getattr(pack, key), LONGEST[key]) for key in ("title", "author", "note"))
    subtitle = _DOT.join(filter(None, [author and f"by {author}", counted(len(pack.levels), "level"), note]))
    cards = [card(index, level) for index, level in enumerate(pack.levels)]
    return contact_sheet(title or "A pack of levels", subtitle, cards, layout)


def _detail(level: Level, budget: Budget) -> tuple[str, bool]:
    """Return the line under a level's title, and whether it is a warning."""
    if level.sandbox:
        return "Sandbox", False
    if not isinstance(level, Puzzle):
        return "Side level" + (f"{_DOT}{level.target // TICKS_PER_SECOND} s" if level.target else ""), False
    if level.par is not None:
        return f"Par {par_text(level.par, level.exact)}", False
    result = solve_level(level, budget)
    if result.status == "unsolvable":
        return "Cannot be won", True
    return "Par unknown" if result.par is None else f"Par {par_text(result.par, result.exact)}", False
