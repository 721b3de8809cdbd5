"""Where a command's level comes from: a file, or a share code in its place."""

from collections.abc import Iterator
from pathlib import Path

from ladderbox.bundle import PUZZLES
from ladderbox.cli.output import complain
from ladderbox.core.errors import Problem, PuzzleError, errors_from
from ladderbox.levels.catalog import left_out_of, level_files
from ladderbox.levels.level import Level
from ladderbox.levels.loader import is_code, load_unfinished, read_code
from ladderbox.levels.packs.opening import open_code, open_file
from ladderbox.levels.packs.pack import Pack
from ladderbox.levels.sharing import codes_in

_MOST_NAMED = 20


class Source:
    """A command-line argument that names a level. `path` is None if it is a share code."""

    def __init__(self, argument: str, name: str = "the code") -> None:
        self._argument, self._name = argument, name
        self.path = None if is_code(argument) else Path(argument)

    def __str__(self) -> str:
        return str(self.path or self._name)

    def each(self) -> list["Source"]:
        """Return a source for each level in this one, which may be a folder, or text with several codes."""
        if not self._argument.strip():
            raise PuzzleError(Problem("", "an argument is empty; give a file, a folder or a share code"))
        if self.path:
            name_what_is_left_out(self.path)
            return [Source(str(path)) for path in level_files(self.path)]
        codes = codes_in(self._argument)
        several = [Source(code, f"code {number} of {len(codes)}") for number, code in enumerate(codes, 1)]
        return several if len(codes) > 1 else [self]

    def open(self) -> Level | Pack:
        """Return the level or the pack. Raise PuzzleError if it is malformed, or an unfinished level."""
        with errors_from(str(self)):
            found = open_file(self.path) if self.path else open_code(self._argument)
            return found if isinstance(found, Pack) else found.finished()

    def load(self) -> Level:
        """Return the level. Raise PuzzleError if it is malformed or unfinished, or is a pack."""
        with errors_from(str(self)):
            return self.load_unfinished().finished()

    def load_unfinished(self) -> Level:
        """Return the level, without asking that it can be played."""
        with errors_from(str(self)):
            return load_unfinished(self.path) if self.path else read_code(self._argument)

    def levels_in(self, pack: Pack) -> Iterator[tuple[str, Level | PuzzleError]]:
        """Yield each level of this source's pack, or what is wrong with it, with its name for messages."""
        for index in range(len(pack.items)):
            name = f"{self}, {pack.name_of(index)}"
            try:
                with errors_from(name):
                    level: Level | PuzzleError = pack.level(index)
            except PuzzleError as error:
                level = error
            yield name, level


def name_what_is_left_out(folder: Path) -> None:
    """Name the files in a folder that are not taken for levels, in case one was meant as one."""
    if folder != PUZZLES and (names := [str(file.relative_to(folder)) for file in left_out_of(folder)]):
        more = f" and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
        complain(f"{folder}: left out, as not levels: {', '.join(names[:_MOST_NAMED])}{more}")


def with_codes_joined(arguments: list[str]) -> list[str]:
    """Return the arguments with each share code in one piece.

    A shell splits a code where a chat program has put spaces in it.
    """
    for first, argument in enumerate(arguments):
        if is_code(argument) and not codes_in(argument):
            for last, piece in enumerate(arguments[first + 1 :], first + 1):
                if piece.startswith("-") or is_code(piece):
                    break
                if codes_in(code := " ".join(arguments[first : last + 1])):
                    return [*arguments[:first], code, *with_codes_joined(arguments[last + 1 :])]
    return arguments
