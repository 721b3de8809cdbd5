"""Playing a site from its first frame, and coming back to it."""

import pytest
from selenium.webdriver import ActionChains, Keys

import ladderbox as lb
from ladderbox.bundle import PUZZLES
from ladderbox.levels.world_map import read_map
from ladderbox.platformer.tuning import TILE
from tests.play.test_side_campaign import pushes_of
from tests.support import bundled
from tests.web.page import PHONE, in_both_browsers
from tests.web.player import SCREEN, FingerPlayer, Player

FIRST = lb.load(read_map(PUZZLES)[0].path[0].file)
CORRIDOR = lb.Puzzle.from_layers(
    [["g..."]], 4, beds=[(0, 0, 0)], windows=[lb.Window("east", 0, 0)], title="Corridor"
)


def begin(player):
    """Start the house from the title screen, and skip the opening scene."""
    player.expect(screen="TitleScreen")
    player.page.press("ENTER")
    player.expect(screen="StoryScreen")
    player.page.press("X")
    player.expect(title=FIRST.title)


@in_both_browsers
def test_keys_win_a_room_and_a_walk_and_the_records_are_there_with_no_network(page, server):
    begin(player := Player(page.visit(server.game)))
    player.make(FIRST.solution)
    player.expect(card="Win")

    page.visit(f"{server.game}#{lb.share_code(CORRIDOR)}")
    player.expect(title="Corridor")
    page.press("SPACE")
    player.until(lambda state: "x" in state and not state["swinging"])
    ActionChains(page.browser).key_down(Keys.RIGHT).perform()
    player.expect(card="Win")
    ActionChains(page.browser).key_up(Keys.RIGHT).perform()

    page.wait_until_kept()
    server.drops = lambda path: True
    page.browser.get("about:blank")
    player = Player(page.visit(server.game))
    assert (player.record(FIRST), player.record(CORRIDOR)) == (FIRST.solution, "(out)")


def test_a_finger_wins_a_packs_room_and_walk_and_the_record_is_there_in_the_next_build(page, publish):
    walk = bundled.level("Round the corner")
    page.resize(PHONE, touch=True)
    player = FingerPlayer(page.visit(publish(pack := lb.Pack([walk], "<b>Pocket"))))
    player.expect_text("<b>Pocket")
    player.choose(walk.title)
    player.make(walk.solution)
    player.expect(card="Win")
    page.wait_until_kept()

    publish(pack.edited([walk, FIRST]))
    player = FingerPlayer(page.reload())
    player.place_of(FIRST.title)
    assert (player.record(walk), page.errors()) == (walk.solution, [])


@pytest.mark.thorough
def test_a_record_follows_a_sites_address_and_then_its_new_id_and_no_other_site_has_it(page, publish):
    (player := Player(page.visit(publish(FIRST, "one", ["old"])))).make(FIRST.solution)
    player.expect(card="Win")
    for folder, ids, record in [
        ("one", ["renamed"], FIRST.solution),
        ("two", ["stated", "renamed"], FIRST.solution),
        ("three", ["other"], None),
    ]:
        page.browser.get("about:blank")
        assert Player(page.visit(publish(FIRST, folder, ids))).record(FIRST) == record


@pytest.mark.thorough
@in_both_browsers
def test_back_goes_up_a_screen_and_then_leaves_and_the_address_follows(page, server, publish):
    def back_to(screen):
        page.script("history.back()")
        player.expect(screen=screen)
        page.until(lambda: page.script("return history.state") == (screen != "TitleScreen"))

    page.browser.get(server.address)
    player = Player(page.visit(address := publish(lb.Pack([FIRST], "Pocket"))))
    length = page.script("return history.length")
    for _ in range(2):
        player.choose(FIRST.title)
        player.expect(title=FIRST.title)
        back_to("PackScreen")
        back_to("TitleScreen")
        page.press("ENTER", "ESCAPE")
    assert page.script("return history.length") == length + 1

    for leave in lambda: page.press("ESCAPE"), lambda: page.script("history.back()"):
        page.script("location.hash = arguments[0]", code := lb.share_code(CORRIDOR))
        player.expect(title="Corridor")
        assert page.browser.current_url == f"{address}#{code}"
        leave()
        player.expect(screen="PackScreen")
        page.until(lambda: page.browser.current_url == address)

    page.press("ESCAPE")
    player.expect(screen="TitleScreen")
    page.script("history.back()")
    page.until(lambda: page.browser.current_url == server.address)


@pytest.mark.thorough
def test_the_whole_path_from_the_title_to_the_ending(page, server):
    begin(player := Player(page.visit(server.game)))
    page.python("game.app.settings.set('reduced_motion', True)")
    floors = read_map(PUZZLES)
    levels = {level.title: level for level in bundled.in_the_house()}
    played = []
    while (state := player.until(lambda state: "screen" in state))["screen"] != "StoryScreen":
        if "title" in state:
            assert state["title"] not in played
            played.append(state["title"])
            win(player, levels[state["title"]])
        else:
            player.expect(walking=False)
        page.press("ENTER")
    assert {lb.load(stop.file).title for floor in floors for stop in floor.path} < set(played)
    assert (played[-1], page.errors()) == (lb.load(floors[-1].exams[-1].file).title, [])


def win(player, level):
    if level.mode == "side":
        for column, row, way in pushes_of(level):
            if (player.page.python(f"{SCREEN}.game.world.hero.x") / TILE - column - 0.5) * way > 0:
                player.go_to_tile(column - way, row)
            player.go_to_tile(column, row)
        player.go_to_tile(*min(level.start.windows))
    else:
        player.make(level.solution)
    player.expect(card="Win")
