"""Holds the compiled search against the rules."""

from ladderbox.search.budget import Budget, GaveUpError
from ladderbox.search.exploration import Exploration


def check_against_the_rules(board, positions):
    search = Exploration(board, Budget(positions=positions))
    expanded = positions
    try:
        search.run()
    except GaveUpError:
        expanded = search.state.came_by[search.count - 1] // 4
    known = [board]
    for came_by in search.state.came_by[1 : search.count]:
        known.append(known[came_by // 4].after("NESW"[came_by % 4]))
    assert len(set(known)) == len(known)
    assert search.won.tolist() == [position.won for position in known]
    for position, following in zip(known[:expanded], search.after, strict=False):
        assert [known[number] for number in following] == [position.after(press) for press in "NESW"]
