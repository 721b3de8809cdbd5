"""Why a box stopped, as a player would want it pointed out."""

from ladderbox.core.press import Step
from ladderbox.core.space import UP, Cell, Size, beside, inside


def hindrances(step: Step, size: Size) -> list[Cell]:
    """Return the cells that explain why a box stopped in this step. A plain wall needs no explaining."""
    if not step.stopped_by:
        return []
    ahead, *hop = step.stopped_by
    if not inside(ahead, size) and (not hop or beside(ahead, UP) in hop):
        return []
    # Of the ceiling, only the part that is straight overhead is shown. With no hop, the step is the reason.
    overhead = [cell for cell in hop if cell[1] < size[1] or cell[::2] == step.start[::2]]
    return overhead or [ahead]
