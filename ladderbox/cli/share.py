"""`ladderbox share`."""

from ladderbox.cli.arguments import JsonOption, LevelArgument
from ladderbox.cli.output import say, say_json
from ladderbox.levels.sharing import share_code


def share(file: LevelArgument, as_json: JsonOption = False) -> None:
    """Print a one-line code that holds the level. Every command takes it in place of a file."""

    code = share_code(file.load())
    if as_json:
        say_json({"code": code})
    else:
        say(code)
