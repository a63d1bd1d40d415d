"""What can be wrong with a user's input."""


class InputError(ValueError):
    """Input that cannot be used. The message names the place and the cause."""

    #: What a spreadsheet cell shows for this fault.
    code = "#VALUE!"

    def at(self, place: str) -> "InputError":
        """The same fault, with its place in front of the message."""
        self.args = (f"{place}: {self}",)
        return self


class ImpossibleNumber(InputError):
    """A number that cannot be, such as 6 points from 5 games."""

    code = "#NUM!"


class ErrorInCell(InputError):
    """An input cell that shows a spreadsheet error, which passes through."""

    def __init__(self, message: str, code: str = "#VALUE!") -> None:
        super().__init__(message)
        self.code = code


class located:
    """Names `place` in any InputError that is raised in its `with` block."""

    def __init__(self, place: str) -> None:
        self._place = place

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        if isinstance(error, InputError):
            raise error.at(self._place) from None
