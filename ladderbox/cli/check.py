"""`ladderbox check`."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Annotated

import typer

from ladderbox.bundle import PUZZLES
from ladderbox.cli.arguments import JsonOption
from ladderbox.cli.output import Status, complain, say, say_json, worst
from ladderbox.core.errors import PuzzleError
from ladderbox.levels.catalog import level_files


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
    for verdict in (verdict for path in paths or [PUZZLES] for verdict in _verdicts(path)):
        verdicts.append(verdict)
        if not as_json and verdict.status is not Status.BAD_INPUT:
            say(f"{verdict.file}: {'; '.join(verdict.problems) or 'ok'}")
            for remark in verdict.remarks:
                say(f"  remark: {remark}")
    if as_json:
        say_json([asdict(verdict) for verdict in verdicts])
    raise typer.Exit(worst(verdict.status for verdict in verdicts))


def _verdicts(path: Path) -> Iterator[Verdict]:
    try:
        for file in level_files(path):
            try:
                yield _judge(file)
            except PuzzleError as error:
                yield _refused(error)
    except PuzzleError as error:
        yield _refused(error)


def _refused(error: PuzzleError) -> Verdict:
    complain(error)
    return Verdict(error.source, Status.BAD_INPUT, [str(problem) for problem in error.problems])


def _judge(file: Path) -> Verdict:
    from ladderbox.levels.loader import load
    from ladderbox.levels.puzzle import remarks, solution_faults

    puzzle = load(file)
    faults = solution_faults(puzzle)
    return Verdict(str(file), Status.NO if faults else Status.YES, faults, remarks(puzzle))
