"""The game in Chromium: its start against a bare Pyodide's, its download, its frames and its first hint."""

import statistics
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

import ladderbox
from benchmarks.first_hint import positions_in
from benchmarks.report import Report
from ladderbox.bundle import PUZZLES
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.world_map import read_map
from ladderbox.site import fetching
from ladderbox.site.archives import Files
from ladderbox.site.building import build, cache_folder
from ladderbox.site.opening import HOUSE
from ladderbox.site.serving import SiteServer
from tests.support import bundled
from tests.web import browsers
from tests.web.page import Page
from tests.web.player import SCREEN, Player

_RUNS, _REPLAY_SECONDS = 7, 6
# This is about how long a player takes to reach a room, by when the solver's worker has started.
_SETTLING_SECONDS = 10
_BARE = b"""<!doctype html><html data-state="loading"><link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
const python = await loadPyodide({ packages: [new URL("NUMPY", location).href] });
python.runPython("import numpy");
document.documentElement.dataset.state = "playing";
</script>"""
# This notes when a page is ready, and how long each of its frames that draws anything spends in script.
_WATCH = """
new MutationObserver(() => { window.readyAt ??= performance.now(); })
    .observe(document, { subtree: true, attributeFilter: ["data-state"] });
window.frameTimes = [];
let drew = false;
const gl = WebGL2RenderingContext.prototype, request = requestAnimationFrame;
for (const name of ["drawArrays", "drawArraysInstanced", "drawElements", "drawElementsInstanced"]) {
    const draw = gl[name];
    gl[name] = function (...given) { drew = true; draw.apply(this, given); };
}
window.requestAnimationFrame = (frame) => request((now) => {
    const began = performance.now();
    drew = false;
    frame(now);
    if (drew) frameTimes.push(performance.now() - began);
});
"""
_DOWNLOADED = """return performance.getEntries()
    .filter((entry) => entry.name.startsWith("http") && entry.startTime < readyAt)
    .reduce((sum, entry) => sum + entry.transferSize, 0)"""


@contextmanager
def visiting(files: Files) -> Iterator[Page]:
    """Open a site in a new browser, which has nothing stored."""
    with SiteServer(files, 0) as server, browsers.chromium() as browser:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        (page := Page(browser)).resize((1280, 720))
        page.before_each_load(_WATCH)
        try:
            yield page.visit(server.address)
        finally:
            server.shutdown()


def bare_site() -> Files:
    """Return a page that only starts Pyodide, as it is published, and imports numpy."""
    wheels = fetching.wheels(cache_folder(), print)
    numpy = next(name for name in wheels if name.startswith("numpy"))
    page = _BARE.replace(b"NUMPY", numpy.encode())
    return fetching.runtime(cache_folder(), print) | {numpy: wheels[numpy], "index.html": page}


def start(files: Files) -> tuple[float, float]:
    """Return the seconds until a site is ready, and the megabytes that it has asked for by then."""
    with visiting(files) as page:
        assert page.state == "playing", page.text
        return page.script("return readyAt") / 1000, page.script(_DOWNLOADED) / 1e6


def measure_start(report: Report, site: Files) -> None:
    bare = bare_site()
    runs = [(start(bare)[0], *start(site)) for _ in range(_RUNS)]
    bare_seconds, seconds, megabytes = map(statistics.median, zip(*runs, strict=True))
    report.note("A bare page that starts Pyodide and imports numpy", bare_seconds, "s")
    report.at_most("The game's first frame", seconds / bare_seconds, "times that", 2.5)
    report.at_most("Downloaded before it", megabytes, "MB", 18)


def open_level(player: Player, level: Puzzle | ladderbox.SideLevel) -> None:
    player.page.script("location.hash = arguments[0]", ladderbox.share_code(level))
    player.expect(title=level.title)
    player.page.script("frameTimes.length = 0")


def seconds_to_hint(player: Player, room: Puzzle) -> float:
    """Return the time from opening a room to the solver's first hint. The nudge before it needs no search."""
    open_level(player, room)
    began = time.perf_counter()
    player.page.press("H", "H")
    player.expect_text(f"in {room.par} move")
    return time.perf_counter() - began


def measure_play(report: Report, site: Files) -> None:
    exams = (ladderbox.load(stop.file) for floor in read_map(PUZZLES) for stop in floor.exams)
    # The hardest to search is the one with the most positions.
    exam = max((level for level in exams if isinstance(level, Puzzle)), key=positions_in)
    side = max(bundled.side_levels(), key=lambda level: level.start.width * level.start.height)
    with visiting(site) as page:
        player = Player(page)
        time.sleep(_SETTLING_SECONDS)
        report.at_most(f"The first hint in {exam.title}", seconds_to_hint(player, exam), "s", 2)
        for level in exam, side:
            open_level(player, level)
            page.python(f"{SCREEN}.watch_pasted({level.solution!r}); game.app.wake()")
            time.sleep(_REPLAY_SECONDS)
            median = statistics.median(page.script("return frameTimes"))
            report.at_most(f"A frame in {level.title}: median", median, "ms of script", 16)


def main() -> None:
    report, site = Report(), build(HOUSE, print)
    measure_start(report, site)
    measure_play(report, site)
    report.finish()


if __name__ == "__main__":
    main()
