"""Holds the compiled search against the rules."""

from ladderbox.core.moves import Walk
from ladderbox.platformer.walking.walks import walks_of
from ladderbox.search.budget import Budget, GaveUpError
from ladderbox.search.exploration import Exploration


def check_against_the_rules(board, positions):
    search = Exploration(board, Budget(positions=positions))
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
        expected = [
            position if isinstance(move, Walk) and move not in walks else position.made(move)
            for move in moves
        ]
        assert [known[number] for number in following] == expected
