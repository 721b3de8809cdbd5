"""Links to a level or a pack: copied in a page, and taken wherever a code is."""

import pytest

import ladderbox
from ladderbox.bundle import PACKS
from ladderbox.levels.sharing import share_code
from tests.support import bundled
from tests.support.commands import run

ADDRESS = "https://games.example/LB2-demo/some%20folder/index.html"
LEVEL = bundled.level("A leg up")
CODE = share_code(LEVEL)
LINK = f"{ADDRESS}#{CODE}"


def test_in_a_page_the_editor_copies_a_link_which_a_desktop_plays(start):
    game = start()
    game.window.address = ADDRESS
    game.router.edit(level=LEVEL)
    game.expect_text("Copy link")
    game.keys("ctrl+C")
    game.expect(dialog="The link is copied")
    assert game.window.clipboard == f"{ADDRESS}#{share_code(game.screen.under.editor.level)}"
    (friend := start()).paste(f"Try this: <{game.window.clipboard}>.")
    friend.expect(title="A leg up")


def test_in_a_page_a_pack_is_copied_as_a_link(start):
    game = start("play", smallest := min(PACKS.glob("*.json"), key=lambda path: path.stat().st_size))
    game.window.address = ADDRESS
    game.keys("C")
    game.expect(dialog="The link is copied")
    assert game.window.clipboard.startswith(f"{ADDRESS}#LB2-")
    assert ladderbox.load(game.window.clipboard).title == ladderbox.load(smallest).title


@pytest.mark.parametrize("command", ["share", "check"])
def test_a_command_takes_a_link_as_it_does_a_code(command):
    status, out, err = run(command, LINK)
    assert (status, out.splitlines()[0], err) == (0, run(command, CODE)[1].splitlines()[0], "")


def test_a_link_that_is_cut_short_is_not_taken_for_a_missing_file():
    assert "it is cut short" in run("share", LINK[:-9])[2]
