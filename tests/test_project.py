"""The project as a whole: its wheel and its docs."""

import doctest
import re
import shutil
import zipfile

import pytest

from tests.support.bundled import at_least
from tests.support.commands import run, spawn
from tests.support.rooms import ROOT

PAGES = [ROOT / "README.md", *at_least(15, sorted((ROOT / "docs").glob("*.md")))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_wheel_runs_outside_the_checkout(tmp_path):
    assert spawn("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT).status == 0
    site = tmp_path / "site"
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(site)
    first = spawn(
        "-c", "from ladderbox.bundle import *; print(min(PUZZLES.rglob('*.json')))", cwd=site
    ).out.strip()
    assert first.startswith(str(site))
    assert spawn("-m", "ladderbox", "render", first, "-o", "a.png", cwd=site) == (0, "", "")
    climbs = spawn("-c", "from ladderbox.bundle import *; print(*PACKS.glob('*climbs.json'))", cwd=site).out
    assert spawn("-m", "ladderbox", "unpack", climbs.strip(), "-o", "climbs", cwd=site).status == 0
    assert any((site / "ladderbox/hosts/shaders").iterdir())
    # A website is the same from a wheel as from a clone.
    program = (
        "from ladderbox.site import archives, building, licensing, opening, python_files;"
        "files = building.assemble(building.Engine({}, b'', licensing.licences({})), opening.HOUSE);"
        "print(python_files.PACKAGE.parent, archives.digest(files | python_files.game()))"
    )
    from_wheel, from_clone = (spawn("-c", program, cwd=folder).out for folder in (site, ROOT))
    assert from_wheel == from_clone.replace(str(ROOT), str(site)) != from_clone
    files = (path for name in ("assets", "puzzles", "schema") for path in (ROOT / name).rglob("*.*"))
    for path in at_least(267, (path for path in files if path.suffix not in (".py", ".pyc"))):
        assert (site / "ladderbox" / path.relative_to(ROOT)).exists(), path


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_docs_examples_run_and_their_links_lead_somewhere(page, tmp_path, monkeypatch):
    # The examples read the bundled levels, and write pictures.
    shutil.copytree(ROOT / "puzzles", tmp_path / "puzzles")
    monkeypatch.chdir(tmp_path)
    text = page.read_text("utf-8")
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", text):
        assert (linked := page.parent / (target or page.name)).exists(), target
        assert not anchor or anchor in anchors(linked), (target, anchor)
    for level in re.findall(r"```json\n(.*?)```", text, re.DOTALL):
        (tmp_path / "example.json").write_text(level)
        assert run("check", tmp_path / "example.json").status == 0
    for program in re.findall(r"```python\n(?!>>>)(.*?)```", text, re.DOTALL):
        exec(program, names := {})
        for name in [name for name in names if name.startswith("test_")]:
            names[name]()
    examples = doctest.DocTestParser().get_doctest(re.sub(r"```\w*", "", text), {}, page.name, None, 0)
    assert doctest.DocTestRunner().run(examples).failed == 0
