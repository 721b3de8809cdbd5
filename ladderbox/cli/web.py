"""`ladderbox web`."""

import os
import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from ladderbox.cli.output import complain, say, say_kept, write_output
from ladderbox.cli.pack import pack_of
from ladderbox.cli.source import Source
from ladderbox.core.errors import LadderboxError, Problem, PuzzleError, errors_from
from ladderbox.levels.catalog import name_of
from ladderbox.levels.files import require_writable
from ladderbox.levels.packs.pack import Pack
from ladderbox.site.archives import Files, zipped
from ladderbox.site.building import build, cache_folder
from ladderbox.site.identity import carried_over, remember
from ladderbox.site.opening import HOUSE, Opening, opening_on
from ladderbox.site.serving import USUAL_PORT, SiteServer
from ladderbox.site.writing import write_site


def web(
    source: Annotated[
        Source | None,
        typer.Argument(
            parser=Source,
            metavar="[FILE|DIR|CODE]",
            help="A pack, a level, a folder or a share code to open on. Default: the whole game.",
            show_default=False,
        ),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="DIR|FILE.zip", help="Write the site, and do not serve it."),
    ] = None,
    pyodide: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Take Pyodide from this folder or .tgz, and not from npm."),
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help=f"The port to serve on. Default: {USUAL_PORT}.")
    ] = None,
) -> None:
    """Play in a browser, or write the game as a website."""
    if output and port is not None:
        raise typer.BadParameter("with -o nothing is served, so there is no port", param_hint="--port")
    if output and source and source.path and _is_site_within(output, source.path):
        text = "the site's files would be taken for levels there"
        raise PuzzleError(Problem("", text, f"give a folder outside {source}"), source=str(output))
    if output and _is_zip(output):
        require_writable(output)
    files = build(_opening(source, output) if source else HOUSE, complain, pyodide)
    if not output:
        _serve(files, port)
    elif _is_zip(output):
        write_output(output, zipped(files))
        say(f"{output}: the site, with index.html at its top. On itch.io, upload it as an HTML game.")
    else:
        write_site(output, files, say_kept)
        say(f"{output}: the site. Put the folder on any web server.")


def _is_zip(output: Path) -> bool:
    return output.suffix.lower() == ".zip"


def _is_site_within(output: Path, levels: Path) -> bool:
    return os.path.isdir(levels) and not _is_zip(output) and output.resolve().is_relative_to(levels.resolve())


def _opening(source: Source, output: Path | None) -> Opening:
    path = source.path
    found = pack_of(path) if path and os.path.isdir(path) else source.open()
    with errors_from(str(source)):
        if isinstance(found, Pack):
            found.first_level()
            for _, level in source.levels_in(found):
                if isinstance(level, LadderboxError):
                    complain(level, "That level is in the site, but cannot be played.")
        opening = opening_on(found, name_of(path.resolve()) if path else HOUSE.title)
    identity = carried_over(opening.identity, path, output, cache_folder())
    if path:
        remember(identity, path, cache_folder())
    return opening._replace(identity=identity)


def _serve(files: Files, port: int | None) -> None:
    with _server(files, port) as server:
        say(f"Ladderbox is at {server.address} for this machine only. Ctrl+C stops it.")
        # Opening some browsers does not return until they close.
        threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        server.serve_forever()


def _server(files: Files, port: int | None) -> SiteServer:
    try:
        return SiteServer(files, USUAL_PORT if port is None else port)
    except OSError as error:
        if port is not None:
            raise LadderboxError(Problem(f"port {port}", f"cannot be used: {error.strerror}")) from None
    complain(f"Port {USUAL_PORT} is in use, so this is another. A browser keeps each port's progress apart.")
    return SiteServer(files, 0)
