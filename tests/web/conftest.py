"""One built site and one start of each browser, for all the tests here."""

import pytest

from ladderbox.site.building import build
from ladderbox.site.opening import HOUSE
from ladderbox.site.writing import write_site
from tests.support.programs import need
from tests.web import browsers
from tests.web.page import DESKTOP, Page
from tests.web.server import PlainServer


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of the whole game's site. The first build on a machine fills the user's cache."""
    need("npm", "node")
    folder = tmp_path_factory.mktemp("www") / "some folder" / "game"
    write_site(folder, build(HOUSE, print), print)
    return folder


@pytest.fixture
def server(site):
    """A server with the site at `server.game`. Its port is new, so a browser has nothing stored for it."""
    with PlainServer(site.parents[1]) as server:
        server.game = server.address + "some%20folder/game/"
        yield server


@pytest.fixture(scope="session")
def chromium():
    with browsers.chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def firefox(display):
    with browsers.firefox(display) as browser:
        yield browser


@pytest.fixture
def page(request):
    """A new tab, in Chromium unless the test has `in_both_browsers`."""
    browser = request.getfixturevalue(getattr(request, "param", "chromium"))
    first = browser.current_window_handle
    browser.switch_to.new_window("tab")
    (page := Page(browser)).resize(DESKTOP)
    yield page
    for tab in set(browser.window_handles) - {first}:
        browser.switch_to.window(tab)
        browser.close()
    browser.switch_to.window(first)
