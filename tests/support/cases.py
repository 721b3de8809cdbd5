"""Cases of a test that are too slow for every run."""

import pytest


def thorough(*values):
    """Return cases, each of one value, that run only with `--thorough`."""
    return [pytest.param(value, marks=pytest.mark.thorough) for value in values]
