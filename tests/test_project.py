"""The project as a whole: its layers, its wheel and its docs."""

import ast
import doctest
import re
import zipfile

import pytest

import ladderbox
from tests.support.commands import spawn
from tests.support.rooms import ROOT

LAYERS = ["core", "platformer", "levels", "scene", "search", "profile", "ui", "play", "editing", "app", "cli"]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def test_a_folder_imports_only_those_before_it():
    for path in (ROOT / "ladderbox").glob("*/*.py"):
        layer = path.parent.name
        for package, *rest in imports(path):
            if package == "ladderbox":
                assert rest[0] in ["bundle", *LAYERS[: LAYERS.index(layer) + 1]], path
            assert package not in ("arcade", "pyglet") or layer == "app", path
            assert package != "numba" or path.name == "compiling.py", path


def test_the_api_needs_neither_arcade_nor_numba():
    program = "import sys; from ladderbox import *; print({'arcade', 'pyglet', 'numba'} & set(sys.modules))"
    assert spawn("-c", program).out == "set()\n"


def test_the_wheel_runs_outside_the_checkout(tmp_path):
    assert spawn("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT).status == 0
    site = tmp_path / "site"
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(site)
    first = spawn(
        "-c", "from ladderbox.bundle import *; print(min(PUZZLES.rglob('*.json')))", cwd=site
    ).out.strip()
    assert first.startswith(str(site))
    assert spawn("-m", "ladderbox", "render", first, "-o", "a.png", cwd=site) == (0, "", "")
    assert any((site / "ladderbox/app/render/shaders").iterdir())
    for path in *(ROOT / "assets").rglob("*.*"), *(ROOT / "puzzles").rglob("*.*"):
        assert path.suffix in (".py", ".pyc") or (site / "ladderbox" / path.relative_to(ROOT)).exists(), path


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_docs_examples_run_and_their_links_lead_somewhere(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    text = page.read_text("utf-8")
    for target in re.findall(r"\]\((?!http)([^)#]+)", text):
        assert (page.parent / target).exists(), target
    for level in re.findall(r"```json\n(.*?)```", text, re.DOTALL):
        ladderbox.loads(level)
    examples = doctest.DocTestParser().get_doctest(text.replace("```", ""), {}, page.name, None, 0)
    assert doctest.DocTestRunner().run(examples).failed == 0
