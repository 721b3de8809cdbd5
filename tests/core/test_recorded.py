"""The rules, held against presses and solutions that were recorded from the game that they come from."""

from tests.support.rooms import recorded


def test_recorded_presses_match_tick_for_tick():
    records = recorded("presses.jsonl")
    assert len(records) == 294
    for level, record in records:
        ticks = level.start.ticks(record["press"])
        assert [sorted(map(list, board.crates | board.gold)) for board in ticks] == record["ticks"]


def test_recorded_solutions_win_with_their_last_press():
    solved = [(level, record["solution"]) for level, record in recorded("solved.jsonl") if record["par"]]
    assert len(solved) > 20
    for level, solution in solved:
        assert level.start.after(solution).won
        assert not level.start.after(solution[:-1]).won
