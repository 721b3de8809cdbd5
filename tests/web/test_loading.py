"""How a site loads."""

from tests.web.page import in_both_browsers


@in_both_browsers
def test_python_has_the_game(page, server):
    page.visit(server.game)
    assert page.script("return !!document.createElement('canvas').getContext('webgl2')")
    assert page.python("import ladderbox.ui.app, numpy; numpy.__version__") == "2.6.0"
