"""What may import what. Every import counts, whether in a function or under TYPE_CHECKING."""

import ast
from collections import Counter
from graphlib import TopologicalSorter

from tests.support.bundled import at_least
from tests.support.commands import spawn
from tests.support.rooms import ROOT

LAYERS = [
    *(
        "bundle",
        "collector",
        "core",
        "platformer",
        "scene",
        "levels",
        "scene.house",
        "scene.offline.rendering",
    ),
    *("search", "api", "hosts.seams", "hosts.shading", "hosts.job_outcomes", "interaction"),
    *("profile", "play", "editing", "ui.speaker", "ui.frame_pacer", "ui.input", "ui.settings_forms"),
    *(
        "ui.profile_file_forms",
        "ui.profile_forms",
        "ui.widgets",
        "ui.level_commands",
        "ui.pictures.sharp_painting",
        "ui.pictures.level_pictures",
        "ui.pictures.thumbnails",
    ),
    *("ui.graphics", "ui.pictures"),
    *(
        "ui.screens",
        "ui.editor_screens",
        "ui.router",
        "ui.outline",
        "ui.app",
        "hosts.desktop",
        "hosts.web",
        "site",
        "cli",
    ),
]
FILES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in at_least(280, (ROOT / "ladderbox").rglob("*.py"))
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
    layers = [layer for layer in LAYERS if f"{module}.".startswith(f"ladderbox.{layer}.")]
    assert layers or module in ("ladderbox", "ladderbox.__main__", "ladderbox.ui", "ladderbox.hosts"), module
    return LAYERS.index(max(layers, key=len)) if layers else len(LAYERS)


def test_a_folder_imports_only_those_before_it():
    assert "ladderbox.platformer.world" in IMPORTS["ladderbox.platformer.navigation.pilot"]
    for module, names in IMPORTS.items():
        for name in names & FILES.keys():
            assert rank(name) <= rank(module), f"{module} imports {name}"


def test_search_and_scene_do_not_import_each_other():
    for one, other in ("ladderbox.search.", "ladderbox.scene."), ("ladderbox.scene.", "ladderbox.search."):
        names = {name for module in FILES if module.startswith(one) for name in IMPORTS[module]}
        assert "ladderbox.core.sight" in names
        assert not [name for name in names if name.startswith(other)]


def test_there_is_no_import_circle():
    order = TopologicalSorter({module: names & FILES.keys() for module, names in IMPORTS.items()})
    assert set(order.static_order()) == FILES.keys()


def test_arcade_and_numba_each_stay_in_one_place():
    def importing(*packages):
        return [
            module for module, names in IMPORTS.items() if any(n.split(".")[0] in packages for n in names)
        ]

    on_arcade = importing("arcade", "pyglet")
    assert all(module.startswith("ladderbox.hosts.desktop.") for module in on_arcade)
    assert (len(on_arcade) <= 10, importing("numba")) == (True, ["ladderbox.search.compiling"])


def test_the_game_needs_no_display_thread_process_lock_numba_or_pillow(home):
    absent = ["PIL", "arcade", "pyglet", "filelock", "numba", "platformdirs", "typer"]
    program = f"""
import subprocess, sys, threading, pathlib
sys.modules.update(dict.fromkeys({absent}))
threading.Thread.start = subprocess.Popen = None
from tests.support.host import new_app
app, host = new_app(pathlib.Path(sys.argv[1]))
router = app.router
for show in router.show_title, router.show_map, router.edit, router.show_my_levels, router.show_endless:
    show()
    app.frame()
app.key_down("ENTER")
for key in "H", "H", "H":
    host.jobs.answer()
    app.frame()
    app.key_down(key)
host.jobs.answer()
app.frame()
print(*(line.words for line in app.graphics.hud.lines))"""
    outcome = spawn("-c", program, home, cwd=ROOT)
    assert (outcome.err, "Gentle room 1" in outcome.out, "Thinking" in outcome.out) == ("", True, False)


def test_imports_are_at_the_top_unless_they_keep_a_large_library_away():
    hidden = {
        name
        for tree in TREES.values()
        for node in ast.walk(tree)
        if isinstance(node, ast.FunctionDef)
        for name in imports(node)
    }
    assert hidden == {
        "ladderbox.cli.commands",
        "ladderbox.hosts.desktop.launch",
        "ladderbox.hosts.desktop.window",
        "ladderbox.levels.side_file",
        "ladderbox.scene.offline.room_pictures",
        "ladderbox.search.compiling",
    }


def test_the_api_and_the_commands_load_neither_arcade_nor_numba():
    program = "from ladderbox import *; import sys, ladderbox.cli.commands; print(*sys.modules)"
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
