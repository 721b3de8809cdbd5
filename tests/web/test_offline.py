"""The copy of a site that a browser keeps."""

import pytest

import ladderbox as lb
from tests.support import bundled
from tests.web.player import Player

ROOM, OTHER = bundled.rooms()[:2]
KEPT = """return (async () => {
    const requests = await (await caches.open(`ladderbox ${arguments[0]}`)).keys();
    return requests.map((request) => request.url.slice(arguments[0].length));
})()"""


def builds_kept(page, address):
    return len({path.split("/")[0] for path in page.script(KEPT, address) if path.startswith("app-")})


@pytest.mark.thorough
def test_a_site_and_another_in_its_folder_keep_their_own_copies_and_records(page, server, publish):
    outer, inner = publish(lb.Pack([ROOM], "Outer"), "a"), publish(lb.Pack([ROOM], "Inner"), "a/b")
    (player := Player(page.visit(outer))).choose(ROOM.title)
    player.make(ROOM.solution)
    player.expect(card="Win")
    page.wait_until_kept()
    page.visit(inner).wait_until_kept()
    server.drops = lambda path: True
    for address, title, record in (outer, "Outer", ROOM.solution), (f"{inner}index.html?a", "Inner", None):
        (player := Player(page.visit(address))).expect_text(title)
        assert player.record(ROOM) == record


@pytest.mark.thorough
def test_the_last_build_is_kept_until_the_next_is_whole_and_no_tab_needs_it(page, server, publish):
    page.visit(address := publish(lb.Pack([ROOM], "Old"))).wait_until_kept()
    old_tab = page.browser.current_window_handle
    publish(lb.Pack([OTHER], "New"))
    page.browser.switch_to.new_window("tab")
    server.drops = lambda path: "levels-" in path
    assert "could not be downloaded" in page.visit(address).text
    server.drops = lambda path: True
    Player(page.reload()).expect_text("Old")

    server.drops = lambda path: False
    Player(page.reload()).expect_text("New")
    page.wait_until_kept()
    assert builds_kept(page, address) == 2
    page.browser.close()
    page.browser.switch_to.window(old_tab)
    page.reload().wait_until_kept()
    assert builds_kept(page, address) == 1


@pytest.mark.thorough
def test_a_page_that_comes_back_by_the_back_button_still_gives_hints(page, server):
    (player := Player(page.visit(f"{server.game}#{lb.share_code(ROOM)}"))).expect(title=ROOM.title)
    page.press("H", "H")
    player.expect_text(f"in {ROOM.par} move")
    page.browser.get(server.address)
    page.browser.back()
    player = Player(page.settled())
    page.visit(f"{server.game}#{lb.share_code(OTHER)}")
    player.expect(title=OTHER.title)
    page.press("H", "H")
    player.expect_text(f"in {OTHER.par} move")
