"""The programs, other than Python, that some tests use."""

import os
import shutil

import pytest


def do_without(reason):
    """Skip the test for want of something. CI has everything, so there it fails."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def need(*programs):
    """Do without the test if a program is missing."""
    if missing := [program for program in programs if not shutil.which(program)]:
        do_without(f"install {', '.join(missing)}")
