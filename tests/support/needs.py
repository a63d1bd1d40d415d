"""What differs between a user's machine and CI, which has everything and takes its time."""

import os

import pytest

IN_CI = bool(os.environ.get("CI"))


def missing(what):
    """Skip on a user's machine; fail in CI."""
    (pytest.fail if IN_CI else pytest.skip)(f"needs {what}")


def first_unless_in_ci(cases):
    """The cases of a slow comparison: all of them in CI, and else the first."""
    return list(cases) if IN_CI else list(cases)[:1]
