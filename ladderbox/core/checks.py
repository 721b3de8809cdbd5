"""How long work lets its caller stop it, without knowing about budgets or threads."""

from typing import Protocol


class Check(Protocol):
    """A function that long work calls often, with the bytes that it holds. It raises to end the work."""

    def __call__(self, held: int = 0) -> None: ...


def unchecked(held: int = 0) -> None:
    """The check that lets any work go on."""
