"""`ladderbox web`, with an empty engine in place of Python. `tests/web` has the real one."""

import gzip
import json
import re
import shutil
import socket
import threading
from html import unescape
from http.client import HTTPConnection

import pytest

import ladderbox as lb
from ladderbox.site import building
from ladderbox.site.archives import unzipped
from ladderbox.site.python_files import files_in
from ladderbox.site.serving import SiteServer
from tests.support import bundled
from tests.support.commands import run, saved

ANOTHER_LEVEL = lb.dumps(bundled.level("The ladder"))


@pytest.fixture(autouse=True)
def small_site(monkeypatch, tmp_path_factory):
    cache = tmp_path_factory.mktemp("cache")
    monkeypatch.setattr("ladderbox.cli.web.cache_folder", lambda: cache)
    monkeypatch.setattr(building, "make_engine", lambda *_: building.Engine({}, b"", b""))
    monkeypatch.setattr(
        building, "files_in", lambda folder: {} if folder.name == "music" else files_in(folder)
    )


@pytest.fixture
def levels(tmp_path):
    (folder := tmp_path / "attic-rooms").mkdir()
    saved(folder, "1.json", title="First")
    saved(folder, "2.json", title="Second")
    return folder


def built(tmp_path, *arguments):
    """Return a site's site.json, its page, and what it opens on."""
    assert run("web", *arguments, "-o", tmp_path / "site").status == 0
    facts = json.loads(next(tmp_path.glob("site/app-*/site.json")).read_text())
    listing, _, text = gzip.decompress(next(tmp_path.glob("site/parcels/*")).read_bytes()).partition(b"\n")
    assert [f"/{path}" for path, _ in json.loads(listing)] == [facts["opens"]] * bool(text)
    return facts, (tmp_path / "site/index.html").read_text("utf-8"), lb.loads(text.decode()) if text else None


def test_the_whole_game_opens_on_no_pack(tmp_path):
    facts, page, _ = built(tmp_path)
    assert (facts["opens"], "<title>Ladderbox</title>" in page) == (None, True)


def test_a_folder_a_pack_a_level_and_a_code_each_open_under_their_title(tmp_path, levels):
    run("pack", levels, "-o", pack := tmp_path / "pack.json", "--title", "Packed")
    first = levels / "1.json"
    for source, title in (levels, "Attic rooms"), (pack, "Packed"), (first, "First"):
        _, page, opened = built(tmp_path, source)
        assert (opened.title, f"<title>{title}</title>" in page) == (title, True)
    assert built(tmp_path, lb.share_code(lb.load(first)))[2].start == lb.load(first).start


def ids_of(source, output):
    assert run("web", source, "-o", output).status == 0
    files = unzipped(output.read_bytes()) if output.is_file() else files_in(output)
    facts = next(data for path, data in files.items() if path.endswith("/site.json"))
    return set(json.loads(facts)["identity"]["ids"])


def test_a_source_keeps_its_id_whatever_changes_in_it(tmp_path, levels):
    first = ids_of(levels, tmp_path / "1.zip")
    for number, details in enumerate(['title = "Attic"', 'title = "Attics"\nid = "attic"'], 2):
        (levels / "pack.toml").write_text(details)
        assert first <= (latest := ids_of(levels, tmp_path / f"{number}.zip"))
    # Elsewhere, only the pack's own id is known.
    assert ids_of(shutil.copytree(levels, tmp_path / "copy"), tmp_path / "4.zip") == latest - first != set()
    one = ids_of(saved(tmp_path, title="One"), tmp_path / "5.zip")
    (tmp_path / "a.json").write_text(ANOTHER_LEVEL)
    assert one <= ids_of(tmp_path / "a.json", tmp_path / "6.zip")


@pytest.mark.parametrize("name", ["site", "site.zip"])
def test_a_renamed_source_takes_the_id_of_the_site_that_it_replaces(tmp_path, levels, name):
    first = ids_of(levels, tmp_path / name)
    ((cellar := levels.rename(tmp_path / "cellar")) / "3.json").write_text(ANOTHER_LEVEL)
    assert not first & ids_of(cellar, tmp_path / "trial")
    assert first <= ids_of(cellar, tmp_path / name)
    assert first <= ids_of(cellar, tmp_path / "later")


def test_half_of_the_levels_in_common_make_the_same_site(tmp_path, levels):
    (levels / "1.json").write_text(lb.dumps(bundled.level("Daylight")))
    first = ids_of(levels, tmp_path / "site")
    ((cellar := levels.rename(tmp_path / "cellar")) / "1.json").write_text(ANOTHER_LEVEL)
    (cellar / "3.json").write_text(lb.dumps(bundled.level("A leg up")))
    assert first <= ids_of(cellar, tmp_path / "site")


def test_other_levels_or_another_id_make_another_site_even_under_one_name(tmp_path, levels):
    (other := tmp_path / "other" / levels.name).mkdir(parents=True)
    (other / "1.json").write_text(ANOTHER_LEVEL)
    site = tmp_path / "site"
    assert not ids_of(levels, site) & ids_of(other, site)
    (levels / "pack.toml").write_text('id = "one"')
    first = ids_of(levels, site)
    (levels / "pack.toml").write_text('id = "two"')
    assert not first & ids_of(levels, site)


def test_a_level_with_no_title_takes_its_files_name(tmp_path):
    assert built(tmp_path, saved(tmp_path, "my-room.json", title=""))[2].title == "My room"


@pytest.mark.parametrize("words", ['"><i>$app', "</title><script>alert(1)</script> &amp; ${note}"])
def test_an_authors_words_are_only_text(tmp_path, words):
    plain = built(tmp_path, saved(tmp_path, title="$" * len(words), author="x", note="x"))[1]
    page = built(tmp_path, saved(tmp_path, title=words, author=words, note=words))[1]
    assert [page.count(mark) for mark in '<>"'] == [plain.count(mark) for mark in '<>"']
    assert unescape(re.search("<title>(.*)</title>", page)[1]) == words


def test_a_zip_has_the_same_site_and_what_it_replaces_is_kept(tmp_path):
    (path := tmp_path / "game.ZIP").write_bytes(b"mine")
    built(tmp_path)
    assert run("web", "-o", path).status == run("web", "-o", path).status == 0
    assert unzipped(path.read_bytes()) == files_in(tmp_path / "site")
    assert [backup.read_bytes() for backup in tmp_path.glob("*.bak")] == [b"mine"]


def test_bad_input_is_explained_and_nothing_is_written(tmp_path, levels):
    (tmp_path / "bad.json").write_text("{")
    site, before = tmp_path / "site", files_in(tmp_path)
    for arguments, words in [
        ([tmp_path / "bad.json", "-o", site], "bad.json"),
        ([tmp_path / "missing.json", "-o", site], "missing.json"),
        (["-o", levels / "1.json"], "this is a file"),
        ([levels, "-o", levels / "site"], "would be taken for levels"),
        (["-o", site, "--port", 80], "nothing is served"),
    ]:
        outcome = run("web", *arguments)
        assert (outcome.status, words in outcome.err) == (2, True), outcome.err
    assert files_in(tmp_path) == before


def test_it_serves_this_machine_only_and_opens_a_browser(monkeypatch):
    servers, answers = [], []
    serve = SiteServer.serve_forever
    monkeypatch.setattr(
        SiteServer, "serve_forever", lambda server: (servers.append(server), serve(server, 0.01))
    )

    def browse(address):
        connection = HTTPConnection(address.split("/")[2])
        try:
            for path, headers in (
                ("/?a", {}),
                ("/service-worker.js", {}),
                ("/no", {}),
                ("/", {"Host": "a.test"}),
            ):
                connection.request("GET", path, headers=headers)
                with connection.getresponse() as answer:
                    answers.append((answer.status, "javascript" in answer.headers["Content-Type"]))
        finally:
            servers[0].shutdown()

    monkeypatch.setattr("webbrowser.open", browse)
    outcome = run("web", "--port", 0)
    assert (servers[0].server_address[0], servers[0].address in outcome.out) == ("127.0.0.1", True)
    assert answers == [(200, False), (200, True), (404, False), (403, False)]


def test_a_port_in_use_is_passed_over_unless_it_was_asked_for(monkeypatch):
    opened = threading.Event()
    monkeypatch.setattr(SiteServer, "serve_forever", lambda server: opened.wait())
    monkeypatch.setattr("webbrowser.open", lambda address: opened.set())
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr("ladderbox.cli.web.USUAL_PORT", port := taken.getsockname()[1])
        usual, asked = run("web"), run("web", "--port", port)
    assert (usual.status, "is in use" in usual.err, f":{port}/" in usual.out) == (0, True, False)
    assert (asked.status, f"port {port}: cannot be used" in asked.err) == (2, True)
