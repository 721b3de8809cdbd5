"""Text that must fit, and the selection in a text field."""

import random

import pytest
from fontTools.ttLib import TTFont

from ladderbox.interaction.actions import Action
from ladderbox.interaction.dialog import Dialog, FormRow
from ladderbox.scene.typefaces import TITLE_LETTERS, Typeface
from ladderbox.ui.widgets.text_fitting import shortened, shown_round, wrapped
from tests.support.host import new_app


def measure(text):
    return len(text) + text.count("W")


@pytest.fixture
def form():
    value = ["one two three"]
    return Dialog("", rows=lambda: [FormRow("Title", value[-1], write=value.append, longest=15)])


def test_a_word_is_broken_only_if_no_line_could_hold_it():
    assert wrapped("a bb cccc WWWWWWW d\n\ne", 6, measure) == ["a bb", "cccc", "WWW", "WWW", "W d", "", "e"]
    assert wrapped("abcdefghij", 4, measure, most_lines=2) == ["abcd", "efg\u2026"]
    assert [shortened(text, 4, measure) for text in ("abcd", "WWW")] == ["abcd", "W\u2026"]


def test_any_text_fits_with_nothing_left_out_and_the_caret_in_sight():
    rng = random.Random(1)
    for _ in range(500):
        text, width = "".join(rng.choices("aaaWW \n", k=rng.randrange(40))), rng.randint(2, 12)
        lines = wrapped(text, width, measure)
        assert max(map(measure, lines)) <= width
        assert "".join(lines).replace(" ", "") == "".join(text.split())
        shown = shown_round(text, caret := rng.randint(0, len(text)), rng.randrange(50), width, measure)
        assert shown.start <= caret <= shown.stop
        assert measure(text[shown]) <= width


def test_typing_and_pasting_replace_the_selection_and_may_use_its_room(form):
    form.select_all()
    form.type("\x1b")
    assert form.selected == "one two three"
    form.type("a much longer title than fits")
    assert (form.row.value, form.selected, form.caret) == ("a much longer t", "", 15)


@pytest.mark.parametrize("way", [-1, 1])
def test_either_delete_removes_just_the_selection(form, way):
    form.step_caret(-1, by_word=True)
    form.step_caret(-1, select=True, by_word=True)
    form.step_caret(1, select=True)
    assert form.selected == "wo "
    form.delete(way)
    assert (form.row.value, form.caret) == ("one tthree", 5)


def test_an_arrow_leaves_a_selection_by_its_edge_and_so_does_the_focus(form):
    for arrow, caret in (Action.LEFT, 4), (Action.RIGHT, 7):
        form.move_caret(7)
        form.move_caret(4, select=True)
        form.act(arrow)
        assert (form.caret, form.selected) == (caret, "")
    form.select_all()
    form.focus_on(1)
    form.delete(-1)
    form.focus_on(0)
    assert (form.row.value, form.selected) == ("one two three", "")


def test_the_title_face_has_just_the_letters_that_the_game_counts_on():
    assert set(map(chr, TTFont(Typeface.TITLE.file).getBestCmap())) == TITLE_LETTERS


def test_a_title_with_a_letter_that_its_face_lacks_is_all_in_bold(home):
    panel = new_app(home)[0].graphics.hud
    for title in "Cafe", "Caf\u00e9":
        panel.text(title, 0, 100, 30, bold=True)
    assert [line.font.face for line in panel.lines] == [Typeface.TITLE, Typeface.BOLD]
