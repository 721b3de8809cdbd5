"""What the page says when the game cannot be loaded."""

from tests.web.page import in_both_browsers


def test_without_webgl_2_it_says_so_and_downloads_no_python(page, server):
    page.before_each_load("HTMLCanvasElement.prototype.getContext = () => null")
    assert "needs WebGL 2" in page.visit(server.game).text
    assert not [path for path in server.asked if "parcels" in path]


@in_both_browsers
def test_a_failed_download_is_told(page, server):
    for name in "loader.js", "site.json", "/python-":
        server.drops = lambda path, name=name: name in path
        assert "could not be downloaded" in page.visit(server.game).text, name
        assert "Try again" in page.text


def test_opened_as_a_file_it_asks_for_a_server(page, site):
    assert "Put this folder on a web server" in page.visit((site / "index.html").as_uri()).text
