"""Build the rest: the generator finishes a room round what its author has placed."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial

from ladderbox.core.events import ACTIONS, EVENTS
from ladderbox.editing.editor import Editor
from ladderbox.editing.ideas import catch_row
from ladderbox.hosts.seams import Jobs
from ladderbox.interaction.dialog import Button, Dialog, FormRow
from ladderbox.interaction.notice import Notice
from ladderbox.levels.puzzle import Puzzle
from ladderbox.search.budget import GaveUpError
from ladderbox.search.generating.generator import generate
from ladderbox.search.generating.generator_spec import GeneratorSpec

_SECONDS = 30
_TRIES_TO_A_STEP, _MOST_TRIES = 50, 5000
_SUBJECTS = ["nothing", *dict.fromkeys(event.partition(".")[0] for event in EVENTS)]
_ACTIONS = [action for action in ACTIONS if action != "oddity"]


class Builder:
    """What the author asks for, and the search for it. A change to the level cancels the search."""

    def __init__(self, editor: Editor, jobs: Jobs) -> None:
        self._editor, self._jobs = editor, jobs
        self._numbers = {"Crates, at least": 2, "Least par": 6, "Most par": 12}
        self._tries = 0
        self._catch: str | None = None  # what has been chosen in the form, in place of the room's own
        self._subject = self._action = 0
        self._future: Future[Puzzle] | None = None
        self._began_with = editor.level

    @property
    def busy(self) -> bool:
        return self._future is not None

    def form(self, start: Callable[[], object]) -> Dialog:
        self._catch = None
        text = "All that you have placed stays. "
        text += "Pieces are added to force what the room needs, and to give it its catch."
        return Dialog("Build the rest", text, [Button("Cancel"), Button("Build", start)], self.rows)

    def rows(self) -> list[FormRow]:
        rows = [
            FormRow(label, str(number), step=partial(self._step, label))
            for label, number in self._numbers.items()
        ]
        rows.append(FormRow("Blind tries, at least", str(self._tries), step=self._step_tries))
        rows.append(catch_row(self._wanted_catch, self._choose_catch))
        rows.append(FormRow("Also force", _SUBJECTS[self._subject], step=self._step_subject))
        if "." in self._event:
            rows.append(
                FormRow("\u2026to do this", _ACTIONS[self._action].replace("_", " "), step=self._step_action)
            )
        return rows

    @property
    def _wanted_catch(self) -> str:
        level = self._editor.level
        assert isinstance(level, Puzzle)
        return level.catch if self._catch is None else self._catch

    @property
    def _event(self) -> str:
        subject = _SUBJECTS[self._subject]
        return next((each for each in (subject, f"{subject}.{_ACTIONS[self._action]}") if each in EVENTS), "")

    def start(self) -> None:
        """Start the search, or raise PuzzleError if no such room can exist."""
        self.stop()
        self._began_with = level = self._editor.level
        assert isinstance(level, Puzzle)
        crates, least, most = self._numbers.values()
        force = [self._event] if self._event else []
        spec = GeneratorSpec.from_options(
            from_=replace(level, catch=self._wanted_catch),
            crates=crates,
            min_par=least,
            max_par=max(least, most),
            force=force,
            min_tries=self._tries,
        )
        self._future = self._jobs.ask(generate, spec, _SECONDS)

    def stop(self) -> None:
        if self._future:
            self._future.cancel()
        self._future = None

    def update(self) -> Notice | None:
        """Put a finished room in the editor, as one step of undo. Return what to tell the author, once."""
        if self._editor.level is not self._began_with:
            self.stop()
        if not (self._future and self._future.done()):
            return None
        future, self._future = self._future, None
        try:
            made = future.result()
        except GaveUpError as error:
            if error.nearest and (near := error.nearest.puzzle):
                self._editor.edit(lambda level: replace(level, start=near.start, par=None))
                return Notice(f"Out of time: {error.nearest}. Keep it, or press Z.", warning=True)
            return Notice(f"Nothing was built: {error.nearest or error.reason}. Ask for less.", warning=True)
        self._editor.edit(
            lambda level: replace(level, start=made.start, needs=made.needs, catch=made.catch, par=None)
        )
        return Notice(f"Built, with par {made.par}. For another, press Z and build again.")

    def _step(self, label: str, by: int) -> None:
        self._numbers[label] = min(max(int(label.endswith("par")), self._numbers[label] + by), 99)

    def _step_tries(self, by: int) -> None:
        self._tries = min(max(0, self._tries + by * _TRIES_TO_A_STEP), _MOST_TRIES)

    def _choose_catch(self, catch: str) -> None:
        self._catch = catch

    def _step_subject(self, by: int) -> None:
        self._subject = (self._subject + by) % len(_SUBJECTS)

    def _step_action(self, by: int) -> None:
        self._action = (self._action + by) % len(_ACTIONS)
