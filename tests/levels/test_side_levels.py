"""Side levels as files, in the commands, and in real time."""

import contextlib
import hashlib
import json

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import ladderbox
from ladderbox import PuzzleError, SideLevel
from ladderbox.levels.schema import SideFile, json_schema
from ladderbox.levels.writing import dumps
from ladderbox.platformer.buttons import JUMP, RIGHT
from ladderbox.platformer.course import Ability
from ladderbox.platformer.replay import parse_replay, write_replay
from ladderbox.platformer.tiles import START, TILES
from ladderbox.platformer.world import World
from ladderbox.play.side_game import HeldButtons, SideGame, timer_text
from ladderbox.scene.projection import Area
from ladderbox.scene.side.camera import extent
from tests.support import bundled
from tests.support.commands import run, saved
from tests.support.courses import course, document, platform, random_buttons, random_course, random_document
from tests.support.rooms import DATA, ROOT, recorded
from tests.support.strategies import seeds

GAP = document("..........w ......===.# .g........# ####^^#####", "double_jump")
SCHEMA = json.loads((ROOT / "schema" / "side.schema.json").read_text())


def load(**changes):
    return ladderbox.loads(json.dumps(GAP | changes))


def test_any_case_and_encoding_reads_the_same():
    loud = json.dumps(
        GAP | {"mode": "Side", "rows": [row.upper() for row in GAP["rows"]], "abilities": ["DOUBLE_JUMP"]}
    )
    assert ladderbox.loads(loud.encode("utf-16")) == load()
    assert parse_replay(" Right + JUMP : 3\n wait:2 goto: 1.5 , 2") == parse_replay(
        "right+jump:3 wait:2 goto:1.5,2"
    )


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"rows": ["g..", "..", "..."]}, "rows, row 2: 2 marks where other rows have 3"),
        ({"rows": ["g.x"]}, "rows, row 1, column 3: unknown mark: 'x'; use . air, # stone"),
        ({"rows": ["g..", "..G"]}, "row 2, column 3: a second start"),
        ({"rows": ["..."]}, "there is no start"),
        ({"rows": [""]}, "there is no start"),
        ({"rows": []}, "rows: found []"),
        ({"rows": ["g" + "." * 1024]}, "over the limit of 1024 x 256"),
        ({"rows": ["g"] + ["."] * 256}, "over the limit of 1024 x 256"),
        ({"rows": ["g" + "c" * 256]}, "over the limit of 256"),
        (
            {"abilities": ["dubble_jump"]},
            "ability 1: 'dubble_jump' is not an ability; did you mean \"double_jump\"?",
        ),
        ({"abilities": ["roll", "roll"]}, "given twice"),
        ({"abilities": ["wall_jump", "wall_climb"]}, "exclude each other"),
        (
            {"platforms": [platform([3, 2], [10, 2])]},
            "platform 1, path, point 2: at [10, 2] a platform 2 wide is",
        ),
        ({"platforms": [platform([3, 2])]}, "expected 2 to 32 points"),
        ({"platforms": [platform([3, 2], [4, 2], speed=0)]}, "speed: found 0"),
        ({"platforms": [platform([1, 1], [4, 2])]}, "starts on top of the hero"),
        ({"platforms": [platform([3, 2], [4, 2])] * 129}, "over the limit of 128"),
        ({"solution": "rihgt:3 jump"}, "step 1: 'rihgt' is not a button; did you mean \"right\"?"),
        ({"solution": "wait:216001"}, "over the limit"),
        ({"solution": "goto:nan,1"}, "needs an x and a y"),
        ({"par": 3}, 'unknown key "par"; only a puzzle has it'),
        ({"solution": "right:3, jump:2"}, "put only spaces between steps"),
        ({"platforms": [platform(*[[3, 2]] * 33)]}, "path: 33 points; expected 2 to 32"),
        ({"platforms": [platform(3, 2, 4, 2)]}, "path: a pair of brackets is missing"),
        ({"mode": "puzzle"}, 'give it "mode": "side"'),
    ],
)
def test_mistakes_are_placed_and_named(changes, expected):
    with pytest.raises(PuzzleError) as caught:
        load(**changes)
    assert expected in str(caught.value)


def test_the_schema_file_is_the_loaders():
    assert json_schema(SideFile) == SCHEMA, "run: python -m ladderbox.levels.schema"
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(json.loads(json.dumps(GAP | {"rows": ["gx"]})), SCHEMA)


@given(seeds)
def test_saving_and_loading_changes_nothing(seed):
    level = ladderbox.loads(json.dumps(random_document(seed)))
    assert ladderbox.loads(dumps(level)) == level
    jsonschema.validate(json.loads(dumps(level)), SCHEMA)


@given(st.lists(st.sampled_from([*"+:,.- 19\u0663", "goto", "jump", "wait"])).map("".join))
def test_any_text_is_a_replay_or_our_own_error(text):
    with contextlib.suppress(PuzzleError):
        assert isinstance(load(solution=text), SideLevel)


def test_a_format_1_file_opens_whole_and_its_recorded_replays_go_the_same_way():
    path = DATA / "format-1" / "side.json"
    assert dumps(ladderbox.load(path)) == path.read_text("utf-8").replace('"format": 1', '"format": 3')
    assert run("check", path).status == 0
    for level, record in recorded("format-1/replays.jsonl", "level"):
        assert trace(level.start, record["moves"]) == record["trace"]


def trace(course, moves):
    world, points = World(course), []
    for step in parse_replay(moves):
        for _ in range(step.ticks):
            world.tick(step.buttons)
            points.append((world.hero.x, world.hero.y, world.hero.state.value))
    return hashlib.sha256(repr(points).encode()).hexdigest()[:16]


def test_the_bundled_levels_have_every_tile_and_ability():
    playground = bundled.level("Playground").start
    assert set(playground.grid.cells.flat) == {tile.code for tile in TILES if tile is not START}
    assert playground.platforms
    assert (
        set(Ability) - playground.abilities
        == {Ability.WALL_CLIMB}
        <= bundled.level("One wall").start.abilities
    )


def test_replay(tmp_path):
    path = saved(tmp_path, base=GAP)
    assert run("replay", path, "wait:1", "--json").json == {
        "won": False,
        "ticks": [{"x": 1.5, "y": 1.0, "state": "idle", "hurt": False}],
    }
    assert run("replay", path, "goto:10.5,3").out.endswith("Won.\n")
    assert run("replay", path, "NE").status == 2


def test_solve_check_and_analyze(tmp_path):
    tall = document("..w ..# ..# ..# ..# g.#", "double_jump", "roll")
    path = saved(tmp_path, base=tall)
    assert run("replay", path, run("solve", path, "--json").json["moves"], "--json").json["won"]
    report = run("analyze", path, "--json", "--picture", tmp_path / "a.png").json
    assert (report["needed_abilities"], report["reachable"]) == (["double_jump"], [[0, 0], [1, 0]])
    assert Image.open(tmp_path / "a.png").height > 200
    assert run("check", path, "--write").status == 0
    assert ladderbox.load(path).solution
    assert run("check", saved(tmp_path, base=tall, solution="right:5")).status == 1
    assert run("solve", saved(tmp_path, base=tall, abilities=[]), "--json").json["status"] == "gave_up"


def test_a_stored_solution_is_proof_enough(tmp_path):
    pushing = document("######w.. g..c.....")
    assert run("check", saved(tmp_path, base=pushing), "--positions", 1).status == 3
    assert (
        run("check", saved(tmp_path, base=pushing, solution="right:200 goto:6.5,1"), "--positions", 1).status
        == 0
    )


def test_render(tmp_path):
    path = saved(tmp_path, base=GAP)
    assert (
        run(
            "render", path, "-o", tmp_path / "a.gif", "--moves", "right:30", "--width", 120, "--height", 90
        ).status
        == 0
    )
    assert Image.open(tmp_path / "a.gif").n_frames > 10
    largest = saved(tmp_path, base=document("g" + "." * 1023 + (" " + "#." * 512) * 255))
    assert run("render", largest, "-o", tmp_path / "a.png").status == 0
    assert len(Image.open(tmp_path / "a.png").getcolors(10**6)) > 20


@settings(max_examples=15)
@given(seeds)
def test_the_same_buttons_give_the_same_path_at_any_frame_rate(seed):
    buttons = random_buttons(seed, 240)
    assert [
        step.buttons for step in parse_replay(write_replay(buttons)) for _ in range(step.ticks)
    ] == buttons
    ends = []
    for rate in 30, 60, 144:
        game = SideGame(random_course(seed))
        game.held.next = iter(buttons).__next__
        for _ in range(4 * rate):
            game.advance(1 / rate)
        ends.append((game.world.time, game.world.hero, list(game.trail)))
    assert ends[0] == ends[1] == ends[2]
    assert ends[0][0] == 240


def test_a_long_stall_does_not_fast_forward():
    game = SideGame(course("g..."))
    game.advance(30)
    assert game.world.time == 6


def test_a_tap_between_two_ticks_is_not_lost():
    pad = HeldButtons()
    for buttons in RIGHT, RIGHT | JUMP, RIGHT, RIGHT | JUMP:
        pad.set(buttons)
    assert [pad.next() for _ in range(4)] == [RIGHT | JUMP, RIGHT, RIGHT | JUMP, RIGHT | JUMP]


def test_the_timer_starts_with_the_first_button_and_a_right_click_rolls():
    game = SideGame(course("....g..", "roll"))
    game.advance(0.1)
    game.roll_towards(0)
    for _ in range(5):
        game.advance(0.1)
    assert (timer_text(game.ticks, 2), game.animation.place(1)[0]) == ("0:00.50", pytest.approx(1.5, abs=0.2))


def test_the_camera_looks_ahead_stays_inside_and_its_shake_dies_away():
    game, view = SideGame(course("g" + "." * 79, sky=30)), Area(0, 0, 800, 400)
    game.held.set(RIGHT)
    for frame in range(700):
        game.advance(1 / 60)
        projection = game.camera.projection(view)
        level = extent(game.course, projection.scale)
        assert level.left + projection.origin[0] <= 0.5
        assert level.left + level.width + projection.origin[0] >= 799.5
        if frame == 300:
            assert 200 < projection.project((*game.animation.place(1), 0))[0] < 380
    game.camera.shake()
    jolts = []
    for _ in range(40):
        jolts.append(abs(game.camera.projection(view).origin[1] - projection.origin[1]))
        game.advance(1 / 60)
    assert max(jolts[:10]) > max(jolts[15:25]) >= max(jolts[30:]) == 0
