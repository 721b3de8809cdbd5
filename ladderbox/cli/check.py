"""`ladderbox check`."""

from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Annotated

import typer

from ladderbox.bundle import PUZZLES
from ladderbox.cli.output import JsonOption, Status, complain, say, say_json, worst
from ladderbox.core.errors import PuzzleError
from ladderbox.levels.catalog import level_files
from ladderbox.levels.loader import load
from ladderbox.levels.puzzle import Puzzle, remarks, solution_faults


@dataclass
class Verdict:
    file: str
    status: Status
    problems: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


def check(
    paths: Annotated[
        list[Path] | None, typer.Argument(metavar="[FILE|DIR]...", help="Default: the bundled levels.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Validate levels, and verify their stored solutions."""
    verdicts = []
    for file in (file for path in paths or [PUZZLES] for file in level_files(path)):
        try:
            verdict = _judge(str(file), load(file))
        except PuzzleError as error:
            complain(error)
            verdict = Verdict(str(file), Status.BAD_INPUT, [str(problem) for problem in error.problems])
        verdicts.append(verdict)
        if not as_json and verdict.status is not Status.BAD_INPUT:
            say(f"{file}: {'; '.join(verdict.problems) or 'ok'}")
            for remark in verdict.remarks:
                say(f"  remark: {remark}")
    if as_json:
        say_json([asdict(verdict) for verdict in verdicts])
    raise typer.Exit(worst(verdict.status for verdict in verdicts))


def _judge(file: str, puzzle: Puzzle) -> Verdict:
    faults = solution_faults(puzzle)
    return Verdict(file, Status.NO if faults else Status.YES, faults, remarks(puzzle))
