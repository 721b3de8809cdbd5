"""Printing measurements beside their targets."""

import resource
import sys


class Report:
    """A printed table of measurements, which counts the targets that are missed."""

    def __init__(self) -> None:
        self.missed = 0

    def note(self, name: str, value: float, unit: str) -> None:
        print(f"{name:<58}{value:>11,.2f} {unit}", flush=True)

    def at_most(self, name: str, value: float, unit: str, target: float) -> None:
        self._judge(name, value, unit, f"at most {target:g}", value <= target)

    def at_least(self, name: str, value: float, unit: str, target: float) -> None:
        self._judge(name, value, unit, f"at least {target:g}", value >= target)

    def finish(self) -> None:
        """Exit, with status 1 if any target was missed."""
        sys.exit(1 if self.missed else 0)

    def _judge(self, name: str, value: float, unit: str, target: str, met: bool) -> None:
        self.note(name, value, f"{unit:<14}{target:<14}{'ok' if met else 'MISSED'}")
        self.missed += not met


def peak_megabytes() -> float:
    """Return this process's peak memory in MB. It assumes Linux, which reports kilobytes."""
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
