"""The lines of play that an author can step through: a way round, the solution, and their own."""

from typing import NamedTuple

from ladderbox.editing.answers import Answers
from ladderbox.editing.editor import Editor
from ladderbox.editing.ideas import ways_round


class Line(NamedTuple):
    name: str
    moves: str


class Lines:
    """A room's lines, as far as the solver has answered, and which of them is chosen."""

    def __init__(self, editor: Editor) -> None:
        self._editor, self._name = editor, ""
        self._avoidable: set[str] = set()
        self._seen: Answers | None = None

    def all(self) -> list[Line]:
        result, review = self._editor.answers.result, self._editor.answers.review
        lines = [Line("Way round", moves) for moves in ways_round(self._editor).values()][:1]
        if review and (parting := review.parting):
            # This solution is the one that keeps to the author's line for longest.
            solution, own = (parting["shared"] + rest for rest in (parting["shortest"], parting["intended"]))
            return [*lines, Line("Solution", solution), Line("Your line", own)]
        return [*lines, Line("Solution", (result and result.moves) or "")]

    @property
    def chosen(self) -> Line:
        lines = self.all()
        return next((line for line in lines if line.name == self._name), lines[0])

    def choose_next(self) -> None:
        lines = self.all()
        self._name = lines[(lines.index(self.chosen) + 1) % len(lines)].name

    def take_new_way_round(self) -> bool:
        """Say, once, whether a way round has opened since the last answers. If so, choose it."""
        answers = self._editor.answers
        if answers is self._seen or not (answers.review and answers.review.without is not None):
            return False
        before, self._avoidable, self._seen = self._avoidable, set(ways_round(self._editor)), answers
        if opened := bool(self._avoidable - before):
            self._name = "Way round"
        return opened
