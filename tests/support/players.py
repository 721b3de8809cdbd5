"""A stand-in for the solver's process, and a player who asks it for hints."""

from concurrent.futures import Future

from ladderbox import PuzzleError
from ladderbox.core.moves import parse_moves
from ladderbox.play.game import Game
from ladderbox.play.hinting.hints import Hints
from ladderbox.search.budget import Budget, GaveUpError


class PatientWorker:
    """Runs the real searches, but only when the test says so."""

    compiling = slow = False
    seconds = 600  # A busy machine must not change an answer.

    def __init__(self):
        self.waiting = []

    def ask(self, job, argument, seconds):
        self.waiting.append((Future(), job, argument))
        return self.waiting[-1][0]

    def warm_up(self):
        pass

    def answer(self):
        while self.waiting:
            answer, job, argument = self.waiting.pop(0)
            if answer.set_running_or_notify_cancel():
                try:
                    answer.set_result(job(argument, Budget(self.seconds)))
                except (GaveUpError, PuzzleError) as error:
                    answer.set_exception(error)


class Player:
    def __init__(self, level, warn=False, worker=None):
        self.game, self.worker = Game(level), worker or PatientWorker()
        self.hints = Hints(self.game, self.worker)
        self.hints.warn = warn

    def press(self, presses):
        for press in parse_moves(presses):
            self.game.press(press)
            self.hints.update()

    def wait(self):
        self.worker.answer()
        self.hints.update()
        return self.hints.notice()

    def hint(self):
        self.hints.ask()
        return self.wait()

    def verdict(self):
        """Ask for the nudge, and return the hint after it."""
        assert self.hint().heading == "A nudge"
        return self.hint()
