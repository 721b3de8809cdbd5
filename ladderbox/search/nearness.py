"""How near one can get to winning a room that cannot be won."""

from ladderbox.core.board import Board
from ladderbox.core.space import Cell
from ladderbox.core.words import cell_text
from ladderbox.search import kernel
from ladderbox.search.exploration import Exploration
from ladderbox.search.result import Nearness


def nearness_of(search: Exploration) -> Nearness:
    """Return the most that any position achieves. The search must have run to its end."""
    board, up = search.start, search.room.up
    highest = [(cells * (kinds == kernel.GOLD)).max() for cells, kinds in search.boxes()]
    highest += kernel.cells_stood_in(search.state)[-1:].tolist()
    gates = bool(search.gates_open().any()) if board.room.has_gates else None
    return Nearness(
        # The kernel's cells begin with a layer of the shell.
        highest=int(max(highest)) // up - 1 if board.gold else None,
        gold_stays=int(search.gold_boxes().min()),
        targets=[cell for cell in sorted(board.targets) if not search.holds(cell, kernel.CRATE).any()],
        gates_open=gates,
        buttons=[cell for cell in sorted(board.buttons) if gates is False and not search.holds(cell).any()],
    )


def nearness_in_words(near: Nearness, board: Board) -> list[str]:
    """Return a clause for each thing that keeps a room from being won."""
    found, golds = [], len(board.gold)
    if near["gold_stays"]:
        lowest = min((window.y for window in board.windows), default=None)
        who, window = "the gold box never" if golds == 1 else "no gold box ever", "the window"
        if near["gold_stays"] < golds:
            found.append(f"at most {golds - near['gold_stays']} of the {golds} gold boxes can leave")
        elif lowest is None:
            found.append("there is no window")
        elif (highest := near["highest"] or 0) >= lowest:
            found.append(f"{who} gets out: it stands as high as y {highest}, but not where it can leave")
        else:
            window = window if len(board.windows) == 1 else "the lowest window"
            found.append(
                f"{who} gets out: the highest it stands is y {highest}, and {window} is at y {lowest}"
            )
    if near["targets"]:
        found.append(f"no crate ever rests on the {_some('target', near['targets'])}")
    if near["gates_open"] is False:
        why = "the buttons are never all held at once" if board.buttons else "there is no button"
        if near["buttons"]:
            why = f"no box ever rests on the {_some('button', near['buttons'])}"
        found.append(f"the gates never open: {why}")
    if not near["gold_stays"] and not near["targets"]:
        found.append(
            f"each target can be filled, but never all {'with the gold gone' if golds else 'at once'}"
        )
    return found


def _some(name: str, cells: list[Cell], most: int = 4) -> str:
    more = f" and {len(cells) - most} more" if len(cells) > most else ""
    return f"{name}{'s' * (len(cells) > 1)} at {', '.join(map(cell_text, cells[:most]))}{more}"
