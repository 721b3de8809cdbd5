"""`ladderbox share`."""

from ladderbox.api.pack_codes import SECONDS, pack_code
from ladderbox.cli.arguments import JsonOption, LevelArgument
from ladderbox.cli.output import complain, say, say_json
from ladderbox.cli.searching import showing_progress
from ladderbox.core.errors import PuzzleError, errors_from
from ladderbox.levels.packs.pack import Pack
from ladderbox.levels.sharing import share_code
from ladderbox.search.budget import Budget


def share(file: LevelArgument, as_json: JsonOption = False) -> None:
    """Print a one-line code that holds a level or a pack. It can be given in place of the file."""
    found = file.open()
    with errors_from(str(file)):
        if isinstance(found, Pack):
            with showing_progress(file, Budget(SECONDS)) as budget:
                code = pack_code(found, budget)
            for _, level in file.levels_in(found):
                if isinstance(level, PuzzleError):
                    complain(level, "That level is in the code, but cannot be played.")
        else:
            code = share_code(found)
    if as_json:
        say_json({"code": code})
    else:
        say(code)
