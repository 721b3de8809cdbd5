"""One built site and one start of each browser, for all the tests here."""

import re
from pathlib import Path

import pytest

from ladderbox.core.errors import LadderboxError
from ladderbox.site.building import assemble, make_engine
from ladderbox.site.opening import HOUSE, opening_on
from ladderbox.site.writing import write_site
from tests.support.programs import do_without, need
from tests.web import browsers
from tests.web.page import DESKTOP, Page
from tests.web.server import PlainServer


def pytest_collection_modifyitems(config, items):
    """Put these tests first. An idle process takes tests from the end, and would start its own browsers."""
    for item in items:
        if item.path.parent == Path(__file__).parent and not config.getoption("--thorough"):
            # The first build on a machine has to fetch and compile.
            item.add_marker(pytest.mark.timeout(600))
    items.sort(key=lambda item: item.path.parent != Path(__file__).parent)


@pytest.fixture(scope="package")
def engine():
    """What every site is made from. The first build on a machine fills the user's cache."""
    browsers.need_one()
    need("npm", "node")
    try:
        return make_engine(print)
    except LadderboxError as error:
        return do_without(str(error))


@pytest.fixture(scope="package")
def site(engine, tmp_path_factory):
    """The folder of the whole game's site."""
    folder = tmp_path_factory.mktemp("www") / "some folder" / "game"
    write_site(folder, assemble(engine, HOUSE), print)
    return folder


@pytest.fixture
def server(site):
    """A server with the site at `server.game`. The browser has nothing stored for it."""
    with PlainServer(site.parents[1]) as server:
        server.game = server.address + "some%20folder/game/"
        yield server


@pytest.fixture
def publish(engine, server, request):
    """Put a pack's or a level's site on the server, in a folder of this test's, and return its address."""

    def publish(found, folder="site", ids=None):
        path = f"{re.sub(r'[^a-z]', '', request.node.name)}/{folder}/"
        opening = opening_on(found, "Untitled")
        identity = opening.identity._replace(ids=ids or opening.identity.ids)
        write_site(server.folder / path, assemble(engine, opening._replace(identity=identity)), print)
        return server.address + path

    return publish


@pytest.fixture(scope="package")
def chromium():
    with browsers.chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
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
    # Chromium has one log for all its tabs, and earlier tests' errors are not this one's.
    if browser.name != "firefox":
        page.errors()
    yield page
    for tab in set(browser.window_handles) - {first}:
        browser.switch_to.window(tab)
        browser.close()
    browser.switch_to.window(first)
