"""The lines of the table in docs/rules.md, in few words."""

from ladderbox.core.space import Cell

RULES = {
    1: "stopped, free below: falls",
    2: "stopped: stays",
    3: "free below, not riding: falls",
    4: "free ahead: moves",
    5: "blocked, free above: hops",
    6: "blocked, cannot hop: stops",
}


def cell_text(cell: Cell) -> str:
    """Return a cell as "2,0,1"."""
    return ",".join(map(str, cell))
