"""`ladderbox share`."""

from ladderbox.cli.arguments import JsonOption, LevelArgument
from ladderbox.cli.output import complain, say, say_json
from ladderbox.core.errors import PuzzleError, errors_from
from ladderbox.levels.packs.pack import Pack
from ladderbox.levels.sharing import share_code


def share(file: LevelArgument, as_json: JsonOption = False) -> None:
    """Print a one-line code that holds a level or a pack. It can be given in place of the file."""

    found = file.open()
    with errors_from(str(file)):
        code = found.share_code() if isinstance(found, Pack) else share_code(found)
    if isinstance(found, Pack):
        for _, level in file.levels_in(found):
            if isinstance(level, PuzzleError):
                complain(f"{level}\nThat level is in the code, but cannot be played.")
    if as_json:
        say_json({"code": code})
    else:
        say(code)
