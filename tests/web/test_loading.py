"""What a site downloads, and what its page says when it cannot."""

import pytest

from ladderbox.site import pins
from ladderbox.site.building import build, make_engine
from ladderbox.site.bytecode import Compiler
from ladderbox.site.opening import HOUSE
from ladderbox.site.writing import write_site
from tests.web.page import in_both_browsers
from tests.web.server import PlainServer


def test_without_webgl_2_it_says_so_and_downloads_no_python(page, server):
    page.before_each_load("HTMLCanvasElement.prototype.getContext = () => null")
    assert "needs WebGL 2" in page.visit(server.game).text
    assert not [path for path in server.asked if "parcels" in path]


@in_both_browsers
def test_a_failed_download_is_told(page, server):
    for name in "loader.js", "site.json", "/python-":
        server.drops = lambda path, name=name: name in path
        assert page.visit(server.game).state == "failed", name
        # A page's text can lag behind its state.
        page.until(lambda: "could not be downloaded" in page.text)
        assert "Try again" in page.text


def test_opened_as_a_file_it_asks_for_a_server(page, site):
    assert "Put this folder on a web server" in page.visit((site / "index.html").as_uri()).text


def test_all_but_the_music_is_within_18_mb_and_has_its_licence(site):
    sizes = [file.stat().st_size for file in site.rglob("*.*") if not file.parent.name.startswith("music-")]
    assert 10e6 < sum(sizes) < 18e6
    licences = (site / "licences.txt").read_text("utf-8")
    for words in (
        "Mozilla Public",
        "PYTHON SOFTWARE",
        "SIL OPEN FONT",
        *(w.split("-")[0] for w in pins.WHEELS),
    ):
        assert words in licences


def test_a_second_build_runs_no_program_and_gives_the_same_files(engine, monkeypatch):
    monkeypatch.setattr("subprocess.run", None)
    assert make_engine(pytest.fail) == engine


def test_the_page_is_refused_anything_from_another_host(page, server):
    server.drops = lambda path: "loader.js" in path
    fetch = "return fetch(arguments[0], {mode: 'no-cors'}).then(() => true, () => false)"
    with PlainServer(server.folder) as other:
        fetched = [page.visit(server.game).script(fetch, each.address) for each in (server, other)]
    assert (fetched, other.asked) == ([True, False], [])


@pytest.mark.thorough
def test_a_site_that_was_built_without_node_starts_too(page, server, monkeypatch):
    monkeypatch.setattr(Compiler, "compiled", lambda self, name, files: files)
    write_site(server.folder / "sources", build(HOUSE, print), print)
    assert page.visit(f"{server.address}sources/").state == "playing"
