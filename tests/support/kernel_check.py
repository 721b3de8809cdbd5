"""Holds the compiled search against the rules."""

from ladderbox.core.moves import Walk
from ladderbox.platformer.walking.walks import walks_of
from ladderbox.search.budget import Budget, GaveUpError
from ladderbox.search.exploration import Exploration
from ladderbox.search.mechanics import events_of_move


def check_against_the_rules(board, positions, without=()):
    search = Exploration(board, Budget(positions=positions), without=without)
    moves, expanded = search.moves, positions
    try:
        search.run()
    except GaveUpError:
        expanded = search.state.came_by[search.count - 1] // len(moves)
    known = [board]
    for came_by in search.state.came_by[1 : search.count]:
        known.append(known[came_by // len(moves)].made(moves[came_by % len(moves)]))
    assert len(set(known)) == len(known)
    assert search.won.tolist() == [each.won or (each.room.climb and bool(walks_of(each))) for each in known]
    for position, following in zip(known[:expanded], search.after, strict=False):
        walks = walks_of(position)
        possible = [move for move in moves if not isinstance(move, Walk) or (move in walks and position.gold)]
        allowed = [move for move in possible if not (without and events_of_move(position, move) & {*without})]
        expected = [position.made(move) if move in allowed else position for move in moves]
        assert [known[number] for number in following] == expected
