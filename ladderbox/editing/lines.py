"""The lines that an author can step through: a way round, the solution, their own and the tempting ones."""

from typing import NamedTuple

from ladderbox.editing.answers import Answers
from ladderbox.editing.editor import Editor
from ladderbox.editing.ideas import catch_chips, missing_catch, ways_round
from ladderbox.search.result import Catch


class Line(NamedTuple):
    """Some moves. A tempting line has its catch's milestone, and the number of the move that loses."""

    name: str
    moves: str
    milestone: str = ""
    lost_at: int | None = None


class TemptingLine(NamedTuple):
    """The command to play the tempting line of the catch at a milestone."""

    milestone: str

    @property
    def tip(self) -> str:
        return "Click to play the tempting line, up to the move that loses."


class Lines:
    """A room's lines, as far as the solver has answered, and which of them is chosen."""

    def __init__(self, editor: Editor) -> None:
        self._editor, self._chosen = editor, ("", "")
        self._broken: set[str] = set()
        self._seen: Answers | None = None

    def all(self) -> list[Line]:
        result, review = self._editor.answers.result, self._editor.answers.review
        lines = list(self._counterexamples().values())[:1]
        if review and (parting := review.parting):
            # This solution is the one that keeps to the author's line for longest.
            solution, own = (parting["shared"] + rest for rest in (parting["shortest"], parting["intended"]))
            lines += [Line("Solution", solution), Line("Your line", own)]
        else:
            lines.append(Line("Solution", (result and result.moves) or ""))
        return lines + [
            Line("Tempting line", catch.line, milestone, catch.lost_at)
            for milestone, _, catch in catch_chips(self._editor)
            if isinstance(catch, Catch)
        ]

    @property
    def chosen(self) -> Line:
        lines = self.all()
        return next((line for line in lines if (line.name, line.milestone) == self._chosen), lines[0])

    def choose(self, line: Line) -> None:
        self._chosen = line.name, line.milestone

    def choose_next(self) -> None:
        lines = self.all()
        self.choose(lines[(lines.index(self.chosen) + 1) % len(lines)])

    def take_new_way_round(self) -> bool:
        """Say, once, whether an edit has opened a way round a need or the catch. If so, choose that line."""
        answers = self._editor.answers
        if answers is self._seen or not (answers.review and answers.review.without is not None):
            return False
        before, self._broken, self._seen = self._broken, set(self._counterexamples()), answers
        if opened := bool(self._broken - before):
            self.choose(self.all()[0])
        return opened

    def _counterexamples(self) -> dict[str, Line]:
        """Return a line for each thing that the room is meant to have, and that a line shows it has not."""
        lines = {event: Line("Way round", moves) for event, moves in ways_round(self._editor).items()}
        if (missing := missing_catch(self._editor)) and missing.line:
            lines["catch"] = Line("Safe way", missing.line)
        return lines
