"""What a win comes to."""

import pytest

from ladderbox.play.campaign import Campaign
from ladderbox.play.game import Game
from ladderbox.play.winning import Earned, race_outcome, room_outcome
from ladderbox.profile.progress import Completion, Progress
from ladderbox.profile.settings import Settings
from ladderbox.scene.faces import FACES
from ladderbox.scene.send_off import Occasion
from ladderbox.search.result import Par
from tests.play import small_house
from tests.support import bundled
from tests.support.host import PromptStorage
from tests.support.players import Player

SOLVED, HOLLOW, STAR = Completion.SOLVED, Completion.HINTED_PAR, Completion.AT_PAR


@pytest.mark.parametrize(
    ("moves", "best", "helped", "remark", "mark"),
    [
        (10, None, True, "2 moves over par.", SOLVED),
        (9, 9, False, "1 move over par.", SOLVED),
        (9, 10, False, "A new best! 1 move over par.", SOLVED),
        (8, None, False, "That is par.", STAR),
        (7, None, True, "Under par: a daring jump! Win it without help, to fill the star.", HOLLOW),
    ],
)
def test_a_room_is_judged_by_par_and_help_is_mentioned_only_if_it_cost_a_star(
    moves, best, helped, remark, mark
):
    assert room_outcome(moves, Par(8, True), best, helped)[1:] == (remark, mark)


@pytest.mark.parametrize(
    ("ticks", "best", "remark", "mark"),
    [(600, None, "", STAR), (601, 700, "A new best!", SOLVED), (300, 120, "Your best is 0:02.00.", STAR)],
)
def test_a_run_is_judged_by_its_target(ticks, best, remark, mark):
    assert race_outcome(ticks, 600, best, helped=False)[1:] == (remark, mark)


def winner(home, *folder):
    """Return a campaign, and a function that wins one of its levels and says what that earned."""
    home.mkdir()
    campaign = Campaign(progress := Progress(PromptStorage(home)), Settings(PromptStorage(home)), *folder)

    def win(entry, helped=False):
        progress.win(entry, entry.level.target, hinted=helped)
        return campaign.note_win(entry)

    return campaign, win


def test_only_the_first_exam_of_a_floor_opens_anything(home, tmp_path):
    campaign, win = winner(home, small_house.build(tmp_path / "house"))
    earned = {entry.title: win(entry) for entry in campaign.entries.values()}
    assert [earned[title] for title in ("cellar-1", "hall-a", "hall-b", "roof-a", "roof-b", "finale")] == [
        Earned(),
        Earned(Occasion.EXAM, campaign.floors[2]),
        Earned(Occasion.EXAM),
        Earned(Occasion.EXAM, finale=True),
        Earned(Occasion.EXAM),
        Earned(Occasion.FINALE),
    ]


def test_the_house_opens_every_face_once_at_its_price_and_hollow_stars_open_none(home):
    campaign, win = winner(home)
    entries = list(campaign.entries.values())
    assert not any(win(entry, helped=True).face for entry in entries[: FACES[1].stars])
    opened = [(face, campaign.stars) for entry in entries for _ in range(2) if (face := win(entry).face)]
    assert opened == [(face, face.stars) for face in FACES[1:]]


def test_the_way_out_is_the_window_that_was_used():
    level = bundled.level("A leg up")
    assert Game(level).way_out() is None
    (player := Player(level)).press(level.solution)
    assert player.game.way_out() == (3, 2, -1)
