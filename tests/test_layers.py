"""What may import what. Every import counts, whether in a function or under TYPE_CHECKING."""

import ast
from collections import Counter
from graphlib import TopologicalSorter

from tests.support.commands import spawn
from tests.support.rooms import ROOT

LAYERS = "bundle core platformer levels scene search api profile ui play editing app cli".split()  # noqa: SIM905
APP_LAYERS = "devices render widgets graphics screens editor router window launch".split()  # noqa: SIM905
FILES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "ladderbox").rglob("*.py")
}


def imports(tree):
    """Yield the name of each module that is imported anywhere in a tree."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "a relative import would not be seen"
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in FILES else node.module for name in names)


TREES = {module: ast.parse(path.read_text("utf-8")) for module, path in FILES.items()}
IMPORTS = {module: set(imports(tree)) for module, tree in TREES.items()}


def rank(module):
    """Return where a module stands. The package itself, which is the public API, is above every layer."""
    _, layer, part, *_ = [*module.split("."), "", ""]
    if layer not in LAYERS:
        assert layer in ("", "__main__"), f"{module} is in no layer"
        return len(LAYERS), 0
    return LAYERS.index(layer), APP_LAYERS.index(part) if layer == "app" and part else 0


def test_a_folder_imports_only_those_before_it():
    assert "ladderbox.platformer.world" in IMPORTS["ladderbox.platformer.navigation.pilot"]
    for module, names in IMPORTS.items():
        for name in names & FILES.keys():
            assert rank(name) <= rank(module), f"{module} imports {name}"


def test_there_is_no_import_circle():
    order = TopologicalSorter({module: names & FILES.keys() for module, names in IMPORTS.items()})
    assert set(order.static_order()) == FILES.keys()


def test_arcade_and_numba_each_stay_in_one_place():
    for module, names in IMPORTS.items():
        packages = {name.split(".")[0] for name in names}
        assert not packages & {"arcade", "pyglet"} or module.startswith("ladderbox.app."), module
        assert "numba" not in packages or module == "ladderbox.search.compiling", module


def test_imports_are_at_the_top_unless_they_keep_a_large_library_away():
    hidden = {
        name
        for tree in TREES.values()
        for node in ast.walk(tree)
        if isinstance(node, ast.FunctionDef)
        for name in imports(node)
    }
    assert hidden == {"ladderbox.app.launch", "ladderbox.app.window", "ladderbox.search.exploration"}


def test_the_api_and_the_commands_load_neither_arcade_nor_numba():
    program = "from ladderbox import *; import sys, ladderbox.cli; print(*sys.modules)"
    loaded = set(spawn("-c", program).out.split())
    assert loaded & {"numpy", "arcade", "pyglet", "numba"} == {"numpy"}


def test_the_rule_tests_need_only_numpy_and_pytest():
    absent = ["PIL", "arcade", "filelock", "hypothesis", "numba", "platformdirs", "pydantic", "typer"]
    program = f"import sys, pytest; sys.modules.update(dict.fromkeys({absent})); sys.exit(pytest.main())"
    outcome = spawn("-c", program, "-q", "tests/rules", cwd=ROOT, PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")
    assert (outcome.status, "warning" in outcome.out) == (0, False), outcome.out


def test_no_folder_is_too_large_to_take_in():
    files = [*FILES.values(), *(ROOT / "tests").rglob("*.py")]
    assert max(Counter(file.parent for file in files if file.name != "__init__.py").values()) <= 22
