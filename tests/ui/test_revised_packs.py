"""However a pack is made and revised, it takes the place of its earlier self for the friend who pastes it.

Each way yields two codes. The first has the rooms A and B. The second has a new one, B edited, and A.
"""

from dataclasses import replace

import pytest

import ladderbox as lb
from ladderbox.editing.pack_maker import PackMaker
from ladderbox.levels.packs.entries import OpenPack
from ladderbox.profile.progress import Completion, Progress
from tests.support.commands import run
from tests.support.host import PromptStorage


def room(length, title, author="Ann"):
    windows = [lb.Window("east", 0, 0)]
    return lb.Puzzle.from_layers([["g" + "." * length]], windows=windows, title=title, author=author)


FIRST = {"2-a": room(1, "A"), "3-b": room(2, "B")}
# A room with no author, as the generator makes, changes the author that `pack` finds.
SECOND = {"0-new": room(4, "New", author=""), "1-b": room(3, "B"), "2-a": room(1, "A")}


def fill(folder, rooms):
    folder.mkdir(parents=True, exist_ok=True)
    for file in folder.glob("[0-9]*.json"):
        file.unlink()
    for name, level in rooms.items():
        (folder / f"{name}.json").write_text(lb.dumps(level))
    return folder


def packed(folder, output, *flags):
    assert run("pack", folder, "-o", output, *flags).status == 0
    return run("share", output).out


def over_the_same_file(desk):
    yield packed(fill(desk / "rooms", FIRST), desk / "a.json", "--title", "Mine")
    packed(desk / "rooms", desk / "a.json", "--title", "Between")
    yield packed(fill(desk / "rooms", SECOND), desk / "a.json")


def with_the_same_flags(desk):
    for name, rooms in ("one", FIRST), ("two", SECOND):
        yield packed(fill(desk / name, rooms), desk / f"{name}.json", "--title", "Mine", "--author", "Ann")


def by_unpacking_its_code(desk):
    yield (code := packed(fill(desk / "rooms", FIRST), desk / "a.json"))
    run("unpack", code, "-o", desk / "draft")
    yield packed(fill(desk / "draft", SECOND), desk / "b.json", "--title", "Renamed")


def in_python(desk):
    for rooms in FIRST, SECOND:
        yield lb.share_code(lb.Pack(rooms.values(), title="Mine"))


def by_editing_it_in_python(desk):
    yield lb.share_code(pack := lb.Pack(FIRST.values(), title="Mine"))
    yield lb.share_code(pack.edited(SECOND.values(), title="Renamed", author="Bo"))


def in_the_pack_maker(desk):
    fill(desk / "levels", FIRST)
    (maker := PackMaker(desk)).write_text("title", "Mine")
    for entry in maker.entries:
        maker.toggle(entry)
    pack, path, _ = maker.save()
    yield lb.share_code(pack)
    fill(desk / "levels", FIRST | {"3-b": SECOND["1-b"], "4-new": SECOND["0-new"]})
    (maker := PackMaker(desk, pack, path)).write_text("title", "Renamed")
    for entry in maker.entries[2:]:
        maker.toggle(entry)
    maker.chosen.reverse()
    yield lb.share_code(maker.save()[0])


def in_the_pack_maker_and_then_in_python(desk):
    yield (code := next(in_the_pack_maker(desk)))
    a, b = lb.loads(code).levels
    yield lb.share_code(lb.Pack([SECOND["0-new"], replace(b, start=SECOND["1-b"].start), a], title="Mine"))


@pytest.mark.parametrize(
    "way",
    [
        *(over_the_same_file, with_the_same_flags, by_unpacking_its_code, in_python, by_editing_it_in_python),
        *(in_the_pack_maker, in_the_pack_maker_and_then_in_python),
    ],
)
def test_a_revised_pack_replaces_the_first_and_the_records_stay(way, start, home, tmp_path):
    first, second = way(tmp_path / "desk")
    (game := start()).paste(first)
    game.keys("K", "ENTER")
    for title in "AB":
        game.keys("ENTER")
        game.expect(title=title)
        game.presses("E")
        game.expect(card="Win")
    game.paste(second)
    game.expect(dialog="Kept in My levels")
    (kept,) = (home / "levels").glob("*.json")
    assert (lb.load(kept), lb.load(f"{kept}.1.bak")) == (lb.loads(second), lb.loads(first))
    marks = list(map(Progress(PromptStorage(home)).completion, OpenPack(lb.load(kept)).entries))
    assert marks == [Completion.UNSOLVED, Completion.CHANGED, Completion.SOLVED]


def test_a_different_pack_is_not_taken_for_a_revision(tmp_path):
    untitled = [lb.Pack([room(length, "")], title="Levels") for length in (1, 2)]
    with_ids = [lb.Pack(FIRST.values(), title="Mine", id=id) for id in "ab"]
    one_file = [
        lb.loads(packed(fill(tmp_path / name, {"1": SECOND[name]}), tmp_path / "out.json"))
        for name in ("0-new", "1-b")
    ]
    assert [new.is_revision_of(old) for old, new in (untitled, with_ids, one_file)] == [False] * 3
