"""How a message names an option: as a keyword to a script, and as a flag on the command line."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_is_command = ContextVar("is_command", default=False)


@contextmanager
def named_as_flags() -> Iterator[None]:
    """Within this block, messages are for someone who typed a command."""
    token = _is_command.set(True)
    try:
        yield
    finally:
        _is_command.reset(token)


def flag(keyword: str) -> str:
    """The flag for a keyword, such as --time-control."""
    return "--" + keyword.replace("_", "-")


def option(keyword: str, value: str = "") -> str:
    """An option as its user would type it: `--pick all`, or `pick="all"`."""
    if not _is_command.get():
        return f'{keyword}="{value}"' if value else f"{keyword}="
    if not value:
        return flag(keyword)
    return f"{flag(keyword)} {value}" if value.isalnum() else f'{flag(keyword)} "{value}"'


def switch(keyword: str) -> str:
    """An option that takes no value, as its user would type it: `--force`, or `force=True`."""
    return flag(keyword) if _is_command.get() else f"{keyword}=True"
