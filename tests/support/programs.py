"""The programs, other than Python, that some tests use."""

import os
import shutil

import pytest


def need(*programs):
    """Skip the test if a program is missing. CI installs them all, so there it fails."""
    if missing := [program for program in programs if not shutil.which(program)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"install {', '.join(missing)}")
