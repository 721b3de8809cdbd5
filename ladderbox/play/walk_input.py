"""What a click in a room asks of the gold box, and what the player is told about walking."""

from ladderbox.core.pieces import WINDOW
from ladderbox.core.space import UP, Cell, beside, inside
from ladderbox.interaction.actions import Action
from ladderbox.interaction.notice import Notice
from ladderbox.platformer.walking.lanes import walking_grid
from ladderbox.play.game import Game
from ladderbox.scene.picking import nearest_on_screen, pick, window_under
from ladderbox.scene.projection import Projection


def click(game: Game, projection: Projection, x: float, y: float) -> None:
    """Send the hero to what is under a pixel. Asleep in a bed, it wakes for a bed or a window."""
    board, awake = game.board, game.awake
    windows = board.cells_of(WINDOW)
    if awake and game.spotlight and not awake.looking:
        window = window_under(board.room, projection, x, y)
        point = game.spotlight.point_at(projection, x, y)
        if window and (board.beds or game.spotlight.reaches(window, board.size)):
            send_to(game, window.cell(board.size))
        elif bed := nearest_on_screen((b for b in board.beds if not awake.lane.holds(b)), projection, x, y):
            send_to(game, bed)
        elif (
            awake.bed and awake.bed != awake.woke_in and tuple(map(int, point)) == awake.lane.spot(awake.bed)
        ):
            game.act(Action.SLEEP)
        else:
            awake.click(*point)
    elif (awake or board.beds) and (cell := nearest_on_screen(board.beds | windows, projection, x, y)):
        send_to(game, cell)
    elif awake:
        hit = pick(walking_grid(board), projection, x, y)
        if hit and inside(free := beside(hit.cell, hit.normal), board.size):
            send_to(game, awake.ground_under(free))


def send_to(game: Game, cell: Cell) -> None:
    """Send the hero to a cell or a window, waking it if it can. In that bed already, it sleeps."""
    if game.awake and game.awake.bed == cell:
        game.act(Action.SLEEP)
    elif awake := game.awake or game.wake():
        awake.paused = False
        if awake.looking:
            awake.look()
        awake.go_to([cell])


def send_over(game: Game, x: int, z: int) -> None:
    """Send the hero, if it is awake, to the nearest place to stand over a cell of the floor."""
    if (awake := game.awake) and (places := awake.places_over(x, z)):
        awake.paused = False
        awake.go_to(places)


def notice(game: Game) -> Notice | None:
    """Return why the gold box cannot go on, or what it is looking at."""
    board, awake = game.board, game.awake
    if game.won or not game.puzzle.start.gold:
        return None
    if not board.gold:
        waiting = board.targets and not game.playback.busy
        return Notice("The gold box is out", "Every target must hold a crate too.") if waiting else None
    if awake is None:
        if game.playback.busy or not board.gold <= board.beds:
            return None
        if beside(min(board.gold), UP) in board.box_cells:
            return Notice("In bed, under a box", "It cannot wake until that has gone.")
        return None
    if awake.stuck:
        return Notice("No way on from here", "Press $undo to go back to bed. It costs nothing.", True)
    if awake.looking:
        where, there = ("here", "") if board.room.can_turn else ("where it woke", " from there")
        text = f"$turn_left or $turn_right turns into it{there}. $look looks back."
        return Notice(f"The lane that crosses {where}", text)
    return None
